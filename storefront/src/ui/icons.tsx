import type { ComponentProps, FC } from 'react'

export type IconProps = ComponentProps<'svg'> & { size?: number | string }

/** A decorative line icon on a 24 × 24 grid. Whatever holds it carries the name. */
export function createIcon(path: string): FC<IconProps> {
  return function Icon({ size = 20, ...props }: IconProps) {
    return (
      <svg
        viewBox="0 0 24 24"
        width={size}
        height={size}
        fill="none"
        stroke="currentColor"
        strokeWidth={1.5}
        strokeLinecap="round"
        strokeLinejoin="round"
        aria-hidden
        style={{ flexShrink: 0 }}
        {...props}
      >
        <path d={path} />
      </svg>
    )
  }
}

const CIRCLE = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z'

export const AlertIcon = createIcon(`${CIRCLE}M12 7.5v5.5M12 16.4v.1`)
export const ArrowRightIcon = createIcon('M4 12h16M14 6l6 6-6 6')
export const BagIcon = createIcon('M5.5 8h13l1 12.5h-15zM9 11V6.5a3 3 0 0 1 6 0V11')
export const ChatIcon = createIcon('M3.5 20.5l1.2-4.3a8.5 8.5 0 1 1 3.1 3.1z')
export const CheckIcon = createIcon('M5 12.5l4.5 4.5L19 7.5')
export const CheckCircleIcon = createIcon(`${CIRCLE}M8.5 12.5l2.5 2.5 4.5-5.5`)
export const ChevronDownIcon = createIcon('M6 9.5l6 6 6-6')
export const ChevronLeftIcon = createIcon('M14.5 6l-6 6 6 6')
export const ChevronRightIcon = createIcon('M9.5 6l6 6-6 6')
export const CloseIcon = createIcon('M6 6l12 12M18 6L6 18')
export const CopyIcon = createIcon('M9 9h11v11H9zM5 15H4V4h11v1')
export const FilterIcon = createIcon('M4 8h10M18 8h2M4 16h2M10 16h10M14 5.5v5M10 13.5v5')
export const GlobeIcon = createIcon(`${CIRCLE}M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18`)
export const HangerIcon = createIcon(
  'M10 6.5a2 2 0 1 1 3 1.7c-.6.4-1 .8-1 1.8l8.5 6.2a1 1 0 0 1-.6 1.8H4.1a1 1 0 0 1-.6-1.8L12 10',
)
export const HeartIcon = createIcon(
  'M12 20s-8.5-4.8-8.5-10.8A4.7 4.7 0 0 1 12 6.5a4.7 4.7 0 0 1 8.5 2.7C20.5 15.2 12 20 12 20z',
)
export const InfoIcon = createIcon(`${CIRCLE}M12 11v5.5M12 7.5v.1`)
export const MenuIcon = createIcon('M4 7h16M4 12h16M4 17h16')
export const MinusIcon = createIcon('M6 12h12')
export const PlusIcon = createIcon('M6 12h12M12 6v12')
export const SearchIcon = createIcon('M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM16 16l4.5 4.5')
export const StarIcon = createIcon(
  'M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z',
)
export const StoreIcon = createIcon('M3.5 10l2-6h13l2 6zM5 10v10h14V10M10 20v-5.5h4V20')
export const TrashIcon = createIcon('M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13')
export const TruckIcon = createIcon(
  'M5 17H2.5V6H14v11H9M14 9h4l3.5 4v4H19M14 17h1M7 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM17 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4z',
)
export const UserIcon = createIcon('M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20.5c1-7 14-7 15 0')
export const ZoomIcon = createIcon('M14 4h6v6M10 20H4v-6M20 4l-6 6M4 20l6-6')

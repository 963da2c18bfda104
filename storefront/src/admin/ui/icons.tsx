import { createIcon } from '~/ui/icons'

export const CameraIcon = createIcon(
  'M3 7.5h4.5L9 5h6l1.5 2.5H21V19H3zM12 9.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7z',
)
export const CashIcon = createIcon(
  'M3 7h18v10H3zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM6.5 12h.01M17.5 12h.01',
)
export const PagesIcon = createIcon('M6 3h8l4 4v14H6zM9.5 12h5M9.5 16h5')
export const PencilIcon = createIcon('M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5')
export const ReceiptIcon = createIcon('M6 3h12v18l-3-2-3 2-3-2-3 2zM9.5 8h5M9.5 12h5')
export const SignOutIcon = createIcon('M10 4H5v16h5M10 12h10M16 8l4 4-4 4')
export const TagIcon = createIcon('M4 4h7.5l9 9-7.5 7.5-9-9zM8.5 8.5h.01')
export const LinkIcon = createIcon(
  'M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11',
)

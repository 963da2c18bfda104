import { DEPARTMENTS, type Department } from '@vitrina/shared/catalog/catalog-terms'
import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import type { FC } from 'react'
import { useSite } from '~/lib/site-context'
import { HeartIcon, UserIcon, type IconProps } from '~/ui/icons'

export type NavLink = { to: string; label: MessageId }

/** The header, the phone's menu and the footer all list these. */
export const PAGE_LINKS: NavLink[] = [
  { to: '/', label: 'layout.home' },
  { to: '/products', label: 'layout.products' },
  { to: '/collections', label: 'layout.collections' },
  { to: '/about', label: 'layout.about' },
  { to: '/contact', label: 'layout.contact' },
]

/** Icons in the header where there is room, and rows in the phone's menu. */
export const PERSONAL_LINKS: (NavLink & { Icon: FC<IconProps> })[] = [
  { to: '/account', label: 'layout.account', Icon: UserIcon },
  { to: '/wishlist', label: 'wishlist.title', Icon: HeartIcon },
]

export function useDepartments(): Department[] {
  const categories = useSite()?.categories ?? []
  return DEPARTMENTS.filter((each) => categories.some(({ department }) => department === each))
}

export function useDepartmentLinks(): NavLink[] {
  return useDepartments().map((department) => ({
    to: `/products?department=${department}`,
    label: `catalog.department.${department}`,
  }))
}

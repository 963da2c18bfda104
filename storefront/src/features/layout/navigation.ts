import { DEPARTMENTS, type Department } from '@vitrina/shared/catalog/catalog-terms'
import type { MessageId } from '@vitrina/shared/messages/catalogs'
import { useSite } from '~/lib/site-context'

export type NavLink = { to: string; label: MessageId }

/** The header, the phone's menu and the footer all list these. */
export const PAGE_LINKS: NavLink[] = [
  { to: '/', label: 'layout.home' },
  { to: '/products', label: 'layout.products' },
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

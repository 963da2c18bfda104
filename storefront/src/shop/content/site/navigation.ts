import { DEPARTMENTS, type Department } from '@vitrina/shared/catalog/catalog-terms'
import type { LinkView } from '@vitrina/shared/content/link-view'
import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import type { FC } from 'react'
import { useSite } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { HeartIcon, UserIcon, type IconProps } from '~/ui/icons'

/** Icons in the header where there is room, and rows in the phone's menu. */
export const PERSONAL_LINKS: { to: string; label: MessageId; Icon: FC<IconProps> }[] = [
  { to: '/account', label: 'layout.account', Icon: UserIcon },
  { to: '/wishlist', label: 'wishlist.title', Icon: HeartIcon },
]

export function useDepartments(): Department[] {
  const categories = useSite()?.categories ?? []
  return DEPARTMENTS.filter((each) => categories.some(({ department }) => department === each))
}

export function useDepartmentLinks(): LinkView[] {
  const t = useT()
  return useDepartments().map((department) => ({
    to: `/products?department=${department}`,
    label: t(`catalog.department.${department}`),
  }))
}

import type { SiteView } from '@vitrina/shared/settings/site-view'
import { createContext, use } from 'react'
import { useT } from './use-t'

export const SiteContext = createContext<{ site?: SiteView; origin: string }>({ origin: '' })

/** The shop's public settings. Undefined while the CMS has not answered. */
export function useSite(): SiteView | undefined {
  return use(SiteContext).site
}

export function useShopName(): string {
  const t = useT()
  return useSite()?.name || t('common.shopName')
}

/** Turns a path into the address that others reach it by. */
export function usePublicUrl(): (path: string) => string {
  const { origin } = use(SiteContext)
  return (path) => (path.startsWith('/') ? origin + path : path)
}

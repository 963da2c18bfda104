import type { SiteView } from '@vitrina/shared/operations/site-view'
import { createContext, use } from 'react'
import { withLocale } from './locale-path'
import { useLocale } from './use-locale'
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

/** False only once the shop is known to have no mail server. */
export function useSendsEmail(): boolean {
  return useSite()?.sendsEmail !== false
}

/** Whether forms may promise an email. The demo shows them anyway, and has a mailbox. */
export function useOffersEmails(): boolean {
  const site = useSite()
  return Boolean(site?.sendsEmail || site?.demo)
}

/** Turns a path into the address that others reach it by. */
export function usePublicUrl(): (path: string) => string {
  const { origin } = use(SiteContext)
  return (path) => (path.startsWith('/') ? origin + path : path)
}

/** Turns a page's path into its public address in the reader's language. */
export function usePageUrl(): (path: string) => string {
  const locale = useLocale()
  const publicUrl = usePublicUrl()
  return (path) => publicUrl(withLocale(locale, path))
}

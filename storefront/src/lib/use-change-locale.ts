import type { Locale } from '@vitrina/shared/i18n/locales'
import { useLocation, useNavigate, useRevalidator } from 'react-router'
import { LOCALE_COOKIE, localeInPath, withLocale } from './locale-path'
import { useDestination } from './use-destination'

const YEAR_SECONDS = 365 * 24 * 60 * 60

/** Stores the choice and shows the page, or the one on its way, in that language. */
export function useChangeLocale(): (locale: Locale) => void {
  const { pathname, search } = useDestination()
  const isLeaving = useLocation().pathname !== pathname
  const navigate = useNavigate()
  const { revalidate } = useRevalidator()

  return (locale) => {
    const secure = location.protocol === 'https:' ? '; Secure' : ''
    document.cookie = `${LOCALE_COOKIE}=${locale}; Path=/; Max-Age=${YEAR_SECONDS}; SameSite=Lax${secure}`

    if (localeInPath(pathname)) {
      void navigate(withLocale(locale, pathname) + search, { preventScrollReset: !isLeaving })
    } else {
      void revalidate()
    }
  }
}

import { isLocale, LOCALES, type Locale } from '@vitrina/shared/i18n/locales'

export const LOCALE_COOKIE = 'locale'

export function storedLocale(cookies: string): Locale | null {
  const pairs = cookies.split(/;\s*/)
  return LOCALES.find((locale) => pairs.includes(`${LOCALE_COOKIE}=${locale}`)) ?? null
}

// `.data` is how React Router asks for a page's data: `/es.data` belongs to `/es`.
const FIRST_SEGMENT = /^\/([a-z]{2})(?=$|[/?#]|\.data$)/

/** The language that an address forces, as `/en/products` does. */
export function localeInPath(path: string): Locale | null {
  const segment = FIRST_SEGMENT.exec(path)?.[1]
  return isLocale(segment) ? segment : null
}

/** A link followed inside the shop asks only for its page's data: `/a.data`, or `/a/_.data`. */
export const askedPage = (pathname: string): string =>
  pathname.replace(/(\/)_\.data$|\.data$/, '$1')

/** For `shouldRevalidate`: whether the next page reads in another language than the one shown. */
export function isLanguageChanging(currentUrl: URL, nextUrl: URL): boolean {
  const next = localeInPath(nextUrl.pathname) ?? storedLocale(document.cookie)
  return next ? next !== document.documentElement.lang : localeInPath(currentUrl.pathname) !== null
}

export function withoutLocale(path: string): string {
  return localeInPath(path) ? path.replace(/^\/..\/?/, '/') : path
}

export function withLocale(locale: Locale, path: string): string {
  return `/${locale}${withoutLocale(path).replace(/^\/(?=$|[?#])/, '')}`
}

import { DEFAULT_LOCALE, isLocale, type Locale } from '@vitrina/shared/i18n/locales'
import { localeInPath, storedLocale } from './locale-path'

/** The browser's favourite of the shop's languages. A page for one that asks for neither is in English. */
export function acceptedLocale(
  header: string | null | undefined,
  forOthers: Locale = 'en',
): Locale {
  const wishes = (header ?? '')
    .split(',')
    .map((wish) => ({
      language: /^\s*([a-z]+)/.exec(wish.toLowerCase())?.[1],
      weight: Number(/;\s*q=([\d.]+)/.exec(wish)?.[1] ?? 1),
    }))
    .filter(({ language, weight }) => language && weight > 0)
    .sort((a, b) => b.weight - a.weight)
  if (wishes.length === 0) return DEFAULT_LOCALE
  return wishes.map((wish) => wish.language).find(isLocale) ?? forOthers
}

/** The address decides, then the stored choice, then the browser. */
export function resolveLocale(
  path: string,
  cookies: string | null | undefined,
  accepted: string | null | undefined,
): Locale {
  return localeInPath(path) ?? storedLocale(cookies ?? '') ?? acceptedLocale(accepted)
}

export function requestLocale({ url, headers }: Request): Locale {
  return resolveLocale(new URL(url).pathname, headers.get('Cookie'), headers.get('Accept-Language'))
}

import { LOCALES, otherLocale, textIn, type Locale, type Localized } from '../i18n/locales'
import { foldKeepingTilde } from '../platform/slugify'

interface Names {
  name?: Localized
  shortName?: Localized
}

/** What shoppers see. A name in their own language comes before a short one in the other. */
export function shownName(locale: Locale, { name, shortName }: Names): string {
  return (
    shortName?.[locale] ||
    name?.[locale] ||
    shortName?.[otherLocale(locale)] ||
    textIn(locale, name)
  )
}

/** The same for names that a shopper couldn't tell apart. Empty for a blank one. */
export function categoryKey(name: string | null | undefined): string {
  return foldKeepingTilde(name ?? '')
    .replace(/\s+/g, ' ')
    .trim()
}

/** Every name that a category may be shown by, since either language stands in for the other. */
export function categoryKeysOf({ name, shortName }: Names): string[] {
  const names = LOCALES.flatMap((locale) => [name?.[locale], shortName?.[locale]])
  return [...new Set(names.map(categoryKey))].filter(Boolean)
}

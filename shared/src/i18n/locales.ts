export const LOCALES = ['es', 'en'] as const
export type Locale = (typeof LOCALES)[number]
export const DEFAULT_LOCALE: Locale = 'es'

/** Plain `es` would write pesos as "1234,50 MXN", which nobody does in Mexico. */
export const FORMAT_LOCALES: Record<Locale, string> = { es: 'es-MX', en: 'en' }

export type Localized<Value = string> = Partial<Record<Locale, Value | null>>

export function isLocale(value: unknown): value is Locale {
  return LOCALES.some((locale) => locale === value)
}

export function otherLocale(locale: Locale): Locale {
  return locale === 'es' ? 'en' : 'es'
}

/** Text missing in one language shows in the other. */
export function textIn(locale: Locale, text: Localized | null | undefined): string {
  return text?.[locale] || text?.[otherLocale(locale)] || ''
}

export function inEachLocale<Value>(make: (locale: Locale) => Value): Record<Locale, Value> {
  return { es: make('es'), en: make('en') }
}

import { FORMAT_LOCALES, type Locale } from '../i18n/locales'

const formats = new Map<string, Intl.NumberFormat>()

export function formatMoney(centavos: number, currency: string, locale: Locale): string {
  const key = `${locale}:${currency}`
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(FORMAT_LOCALES[locale], { style: 'currency', currency })
  formats.set(key, format)
  return format.format(centavos / 100)
}

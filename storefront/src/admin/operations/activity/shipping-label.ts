import { isLocale } from '@vitrina/shared/i18n/locales'
import type { Translate } from '~/lib/use-t'

const FIELDS = [
  'price',
  'states',
  'postalCodes',
  'upToGrams',
  'freeAbove',
  'freeUpToGrams',
] as const

/** Words a path in a shipping method, such as `rates.0.price` or `name.es`. */
export function shippingLabel(path: string, t: Translate): string {
  const [first, second, ofRate] = path.split('.')
  if (isLocale(second))
    return first === 'name'
      ? t(`productForm.name.${second}`)
      : t(`settings.in.${second}`, { label: t('settings.estimate') })
  const field = FIELDS.find((name) => name === (ofRate ?? first))
  if (!field) return t(first === 'enabled' ? 'settings.offer' : 'shipping.pricesConfirmed')
  const label = t(`shipping.field.${field}`)
  return ofRate ? `${t('shipping.rate', { number: Number(second) + 1 })} · ${label}` : label
}

export function isShippingAmount(path: string): boolean {
  return /(^|\.)(price|freeAbove)$/.test(path)
}

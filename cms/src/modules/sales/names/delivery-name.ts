import { textIn, type Locale, type Localized } from '@vitrina/shared/i18n/locales'
import { bothTexts, translate } from '@vitrina/shared/i18n/translate'
import { isBuiltIn } from '@vitrina/shared/sales/delivery'
import type { Order } from '../../../payload-types'

/** A built-in method that the owner hasn't renamed follows the shop's wording. */
export function methodName(
  { key, name }: { key: string; name?: Localized },
  locale: Locale,
): string {
  const own = textIn(locale, name)
  if (!isBuiltIn(key)) return own || key
  return own && own !== bothTexts(`delivery.${key}`)[locale]
    ? own
    : translate(locale, `delivery.${key}`)
}

/** From the order's own copy, which outlasts its method. Older orders have none, and need none. */
export function deliveryName(
  order: Pick<Order, 'delivery' | 'deliveryNames'>,
  locale: Locale,
): string {
  return methodName({ key: order.delivery, name: order.deliveryNames }, locale)
}

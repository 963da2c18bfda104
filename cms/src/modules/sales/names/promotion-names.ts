import { inEachLocale, textIn, type Locale, type Localized } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/i18n/translate'
import { formatMoney } from '@vitrina/shared/platform/format-money'
import { describeDiscount } from '@vitrina/shared/sales/describe-discount'
import type { Discount } from '@vitrina/shared/sales/discount'
import type { PromotionView } from '@vitrina/shared/sales/order-views'
import type { Order } from '../../../payload-types'

type Named = Discount & { name?: Localized }

/** Its own name, or else what it gives. Never its code, which not everyone may read. */
export function discountName(discount: Named, locale: Locale, currency: string): string {
  return (
    textIn(locale, discount.name) ||
    describeDiscount(discount, {
      t: (id, values) => translate(locale, id, values),
      money: (centavos) => formatMoney(centavos, currency, locale),
    })
  )
}

export type OrderPromotion = NonNullable<Order['promotions']>[number]

/** An order's own copy, which outlasts its discount. */
export function orderPromotion(discount: Named & { id: string }, currency: string): OrderPromotion {
  const names = inEachLocale((locale) => discountName(discount, locale, currency))
  return { discountId: discount.id, kind: discount.kind, names }
}

export function promotionViews(
  { promotions }: Pick<Order, 'promotions'>,
  locale: Locale,
): PromotionView[] {
  return (promotions ?? []).map(({ kind, names }) => ({ kind, name: textIn(locale, names) }))
}

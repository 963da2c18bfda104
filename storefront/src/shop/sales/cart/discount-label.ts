import type { Quote } from '@vitrina/shared/sales/order-views'
import { promotionOnGoods } from '@vitrina/shared/sales/promotion-on-goods'
import type { Translate } from '~/lib/use-t'

export type Discounted = Pick<Quote, 'discountCode' | 'promotions'>

/** The name of the row that has a cart's or an order's discount. */
export function discountLabel(
  { discountCode: code, promotions }: Discounted,
  t: Translate,
): string {
  return (
    promotionOnGoods(promotions)?.name ?? (code ? t('order.code', { code }) : t('order.discount'))
  )
}

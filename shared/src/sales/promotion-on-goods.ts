import type { DiscountKind } from './discount'

/** The automatic promotion that names an order's or a cart's discount. A code beside it is for shipping. */
export function promotionOnGoods<Each extends { kind: DiscountKind }>(
  promotions: Each[] | null | undefined,
): Each | undefined {
  return promotions?.find(({ kind }) => kind !== 'free-shipping')
}

import { MAX_AMOUNT } from '@vitrina/shared/money/pesos'
import type { OrderRequest } from '@vitrina/shared/orders/order-schemas'
import { invalidField, Refusal } from '../../lib/refusal'
import type { PricedCart } from './price-cart'

/** Refuses an order that the shop can't fill, or that isn't what the shopper agreed to. */
export function checkCart(
  cart: PricedCart,
  request: Pick<OrderRequest, 'expectedTotal' | 'payment'>,
): PricedCart {
  const shortages = [
    ...cart.unavailable.map((variantId) => ({ variantId, available: 0 })),
    ...cart.lines
      .filter((line) => line.available < line.quantity)
      .map(({ variantId, available }) => ({ variantId, available })),
  ]
  if (shortages.length > 0) throw new Refusal('out_of_stock', { shortages })
  if (cart.total !== request.expectedTotal)
    throw new Refusal('price_changed', { total: cart.total })
  if (cart.total > MAX_AMOUNT) throw invalidField('expectedTotal', 'field.amount')
  if (!cart.paymentMethods.includes(request.payment)) throw invalidField('payment', 'field.payment')
  return cart
}

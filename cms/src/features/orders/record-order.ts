import { randomBytes } from 'node:crypto'
import { needsAddress } from '@vitrina/shared/orders/delivery'
import type { OrderRequest } from '@vitrina/shared/orders/order-schemas'
import { NEW_ORDER_STATE } from '@vitrina/shared/orders/order-states'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../payload-types'
import { newAttempts } from '../payments/start-attempt'
import type { Submission } from './idempotency'
import { historyEntry } from './move-order'
import { paymentDeadline } from './offered-payments'
import type { PricedCart } from './price-cart'

interface NewOrder {
  number: number
  request: Omit<OrderRequest, 'customer'>
  cart: PricedCart
  submission: Submission
  /** Who buys, and from where. */
  origin: Pick<Order, 'customer' | 'buyer' | 'clientHash' | 'tender'>
}

/** The order keeps its own copy of names and prices, so later changes to the shop leave it whole. */
export async function recordOrder(
  req: PayloadRequest,
  { number, request, cart, submission, origin }: NewOrder,
): Promise<Order> {
  const { lines, subtotal, discount, shipping, tax, total } = cart
  const { currency, taxRate } = cart.settings
  const { delivery, payment, locale, note } = request
  return req.payload.create({
    collection: 'orders',
    depth: 0,
    req,
    data: {
      ...NEW_ORDER_STATE,
      ...submission,
      ...origin,
      ...{ number, lines, subtotal, discount, shipping, tax, total, currency, taxRate },
      ...{ delivery, payment, locale, note },
      ...{ amountPaid: 0, amountRefunded: 0, refundDue: 0 },
      discountCode: cart.discountCode,
      discountId: cart.discountId,
      invoice: request.invoice ?? {},
      payments: newAttempts(payment, total),
      payBy: paymentDeadline(cart.settings, payment, new Date()),
      history: [historyEntry(req, 'placed')],
      token: randomBytes(24).toString('base64url'),
      address: (needsAddress(delivery) && request.address) || {},
    },
  })
}

import { randomBytes } from 'node:crypto'
import { needsAddress } from '@vitrina/shared/sales/delivery'
import { leftToPay, type OrderRequest } from '@vitrina/shared/sales/order-schemas'
import { NEW_ORDER_STATE } from '@vitrina/shared/sales/order-states'
import type { PaymentMethod } from '@vitrina/shared/sales/payment-methods'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { orderPromotion } from '../names/promotion-names'
import { historyEntry } from '../orders/move-order'
import { newAttempts } from '../payments/attempts'
import { paymentDeadline } from '../pricing/offered-payments'
import { orderLine } from '../pricing/order-line'
import { manualDiscountOf, type PricedCart } from '../pricing/price-cart'
import { insertOrder, type NewOrder } from '../store/new-order'

/** Tells a repeat of a submission from another one under the same key. */
export interface Submission {
  idempotencyKey: string
  requestHash: string
}

/** Who buys, from where, and any deadline that staff chose. */
export type Origin = Pick<
  Order,
  | 'customer'
  | 'buyer'
  | 'clientHash'
  | 'shortHold'
  | 'tender'
  | 'channel'
  | 'awaitsBuyer'
  | 'hasOwnDeadline'
> &
  Partial<Pick<Order, 'payBy'>>

/** What is bought, and on which terms. */
export type OrderTerms = Omit<OrderRequest, 'customer' | 'payment'> & { payment: PaymentMethod }

interface Placing {
  number: number
  request: OrderTerms
  cart: PricedCart
  submission: Submission
  origin: Origin
}

/** The order keeps its own copy of names and prices, so later changes to the shop leave it whole. */
export function describeOrder(
  req: PayloadRequest,
  { number, request, cart, submission, origin }: Placing,
): NewOrder {
  const { subtotal, discount, shipping, tax, total } = cart
  const { currency, taxRate } = cart.settings
  const { delivery, payment, locale, note } = request
  return {
    ...NEW_ORDER_STATE,
    ...submission,
    ...origin,
    ...{ number, subtotal, discount, shipping, tax, total, currency, taxRate },
    ...{ delivery, payment, locale, note },
    ...{ amountPaid: 0, amountRefunded: 0, refundDue: 0 },
    deliveryNames: cart.method?.name ?? {},
    lines: cart.lines.map(orderLine),
    discountCode: cart.discountCode,
    discountId: cart.applied.find(({ code }) => code)?.id ?? null,
    promotions: cart.applied.flatMap((each) => (each.code ? [] : orderPromotion(each, currency))),
    manualDiscount: manualDiscountOf(cart) || undefined,
    invoice: request.invoice ?? {},
    ...(request.invoice && { invoiceDue: true }),
    visit: request.visit ?? {},
    payments: newAttempts(payment, leftToPay(request)),
    payBy:
      origin.payBy ??
      paymentDeadline(cart.settings, payment, new Date(), { ...origin, lines: cart.lines }),
    history: [historyEntry(req, 'placed')],
    token: randomBytes(24).toString('base64url'),
    address: (needsAddress(delivery) && request.address) || {},
  }
}

export function recordOrder(req: PayloadRequest, placing: Placing): Promise<Order> {
  return insertOrder(req, describeOrder(req, placing))
}

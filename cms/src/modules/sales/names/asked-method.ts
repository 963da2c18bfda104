import { isUnpaid } from '@vitrina/shared/sales/order-states'
import { methodByHand, type PaymentMethod } from '@vitrina/shared/sales/payment-methods'
import type { Order } from '../../../payload-types'

/** How its buyer is told to pay. A seller may have named cash for a parcel that nobody picks up. */
export function askedMethod(
  order: Pick<Order, 'status' | 'paymentStatus' | 'payment' | 'delivery'>,
): PaymentMethod {
  const { payment, delivery } = order
  return payment === 'in-store' && isUnpaid(order) ? methodByHand(delivery) : payment
}

/** The meses sin intereses that it was paid in. */
export function monthsOf({ payments }: Pick<Order, 'payments'>): number | null {
  return payments?.findLast(({ months }) => months)?.months ?? null
}

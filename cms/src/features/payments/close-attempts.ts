import type { PayloadRequest } from 'payload'
import type { Order } from '../../payload-types'
import { withOrder } from '../orders/move-order'
import type { Payment } from '../orders/record-payment'
import { providerFor } from './configured-providers'
import { amendPayment, paymentOf, paymentsIn } from './payment-rows'
import { syncPayment } from './sync-payment'

export function giveUp(req: PayloadRequest, { number }: Order, seen: Payment): Promise<Order> {
  return withOrder(req, number, async (req, order) => {
    const payment = paymentOf(order, seen.id)
    // If it got its page in the meantime, the buyer may be paying there.
    const isAsSeen =
      payment.state === 'open' && Boolean(payment.reference) === Boolean(seen.reference)
    return isAsSeen ? amendPayment(req, order, { ...payment, state: 'closed' }) : order
  })
}

/** Stops the order's open attempts from taking money. One may turn out to be paid, or pending. */
export async function closeAttempts(req: PayloadRequest, found: Order): Promise<Order> {
  let order = found
  for (const payment of paymentsIn(found, 'open')) {
    // Without a reference, no buyer was ever given its page.
    if (payment.reference) await providerFor(payment.method).close?.(payment.reference)
    order = await giveUp(req, await syncPayment(req, order, payment), payment)
  }
  return order
}

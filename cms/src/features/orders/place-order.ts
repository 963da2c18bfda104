import type { OrderRequest } from '@vitrina/shared/orders/order-schemas'
import type { PayloadRequest } from 'payload'
import { claimDiscount } from '../discounts/claim-discount'
import { announceOrder } from '../notifications/announce-order'
import { ensureCustomer } from '../people/ensure-customer'
import { takeStock } from '../stock/take-stock'
import { checkCart } from './check-cart'
import type { Submission } from './idempotency'
import { clientHashOf, limitUnpaid } from './limit-unpaid'
import { placeOnce, type Outcome } from './place-once'
import { priceCart } from './price-cart'
import { recordOrder } from './record-order'
import { markPaid } from './record-payment'

export function placeOrder(
  req: PayloadRequest,
  request: OrderRequest,
  submission: Submission,
): Promise<Outcome> {
  return placeOnce(req, submission, {
    price: async () => checkCart(await priceCart(req, request), request),
    write: async (req, cart, number) => {
      const customer = await ensureCustomer(req, request.customer)
      const origin = { customer, buyer: request.customer, clientHash: clientHashOf(req) }
      const order = await recordOrder(req, { number, request, cart, submission, origin })
      await takeStock(req, order.lines, order.id)
      await claimDiscount(req, order)
      await limitUnpaid(req, order)
      await announceOrder(req, order)
      return order.total === 0 ? markPaid(req, order) : order
    },
  })
}

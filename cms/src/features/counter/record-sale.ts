import type { Sale } from '@vitrina/shared/counter/sale-schema'
import { METHOD_OF_TENDER } from '@vitrina/shared/counter/tenders'
import type { PayloadRequest } from 'payload'
import { claimDiscount } from '../discounts/claim-discount'
import { announceOrder } from '../notifications/announce-order'
import { checkCart } from '../orders/check-cart'
import type { Submission } from '../orders/idempotency'
import { deliverOrder } from '../orders/move-order'
import { placeOnce, type Outcome } from '../orders/place-once'
import { recordOrder } from '../orders/record-order'
import { markPaid } from '../orders/record-payment'
import { takeStock } from '../stock/take-stock'
import { identifyBuyer } from './identify-buyer'
import { priceSale } from './price-sale'

/** A sale that staff make at the counter or by chat: an order like any other, from the same stock. */
export function recordSale(
  req: PayloadRequest,
  sale: Sale,
  submission: Submission,
): Promise<Outcome> {
  const request = { ...sale, payment: METHOD_OF_TENDER[sale.tender] }
  return placeOnce(req, submission, {
    price: async () => checkCart(await priceSale(req, request), request),
    write: async (req, cart, number) => {
      const origin = { ...(await identifyBuyer(req, sale)), tender: sale.tender }
      const order = await recordOrder(req, { number, request, cart, submission, origin })
      await takeStock(req, order.lines, order.id)
      await claimDiscount(req, order)

      // The email for a new order says how to pay, so it is only for those who still have to.
      if (!sale.paid && order.total > 0) {
        await announceOrder(req, order)
        return order
      }
      const paid = await markPaid(req, order)
      return sale.handedOver ? deliverOrder(req, paid) : paid
    },
  })
}

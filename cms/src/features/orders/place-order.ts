import type { OrderRequest } from '@vitrina/shared/orders/order-schemas'
import type { PlacedOrder } from '@vitrina/shared/orders/order-views'
import type { PayloadRequest } from 'payload'
import { nextNumber } from '../../lib/next-number'
import { inTransaction } from '../../lib/transaction'
import { claimDiscount } from '../discounts/claim-discount'
import { announceOrder } from '../notifications/announce-order'
import { takeStock } from '../stock/take-stock'
import { checkCart } from './check-cart'
import { findRepeat, type Submission } from './idempotency'
import { limitUnpaid } from './limit-unpaid'
import { priceCart } from './price-cart'
import { recordOrder } from './record-order'
import { markPaid } from './record-payment'

interface Outcome {
  order: PlacedOrder
  repeated: boolean
}

export async function placeOrder(
  req: PayloadRequest,
  request: OrderRequest,
  submission: Submission,
): Promise<Outcome> {
  const earlier = await findRepeat(req, submission)
  if (earlier) return { order: earlier, repeated: true }

  try {
    const cart = await priceCart(req, request)
    checkCart(cart, request)
    const number = await nextNumber(req.payload, 'orders')

    return await inTransaction(req, async (req) => {
      const twin = await findRepeat(req, submission)
      if (twin) return { order: twin, repeated: true }

      const order = await recordOrder(req, { number, request, cart, submission })
      await takeStock(req, order.lines, order.id)
      await claimDiscount(req, order)
      await limitUnpaid(req, order)
      await announceOrder(req, order)
      if (order.total === 0) await markPaid(req, order)
      return { order: { number, token: order.token, total: order.total }, repeated: false }
    })
  } catch (error) {
    // The first of two clicks may just have taken the last unit. The second isn't sold out.
    const twin = await findRepeat(req, submission)
    if (twin) return { order: twin, repeated: true }
    throw error
  }
}

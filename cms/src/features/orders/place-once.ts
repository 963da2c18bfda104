import type { PlacedOrder } from '@vitrina/shared/orders/order-views'
import type { PayloadRequest } from 'payload'
import { nextNumber } from '../../lib/next-number'
import { inTransaction } from '../../lib/transaction'
import type { Order } from '../../payload-types'
import { findRepeat, type Submission } from './idempotency'
import type { PricedCart } from './price-cart'

export interface Outcome {
  order: PlacedOrder
  repeated: boolean
  /** The products whose stock it has just taken. */
  products?: number[]
}

interface Steps {
  price: () => Promise<PricedCart>
  /** All or nothing, and again after a conflict. */
  write: (req: PayloadRequest, cart: PricedCart, number: number) => Promise<Order>
}

/** Makes one order of a submission, however often it comes. A repeat gets that order. */
export async function placeOnce(
  req: PayloadRequest,
  submission: Submission,
  { price, write }: Steps,
): Promise<Outcome> {
  const earlier = await findRepeat(req, submission)
  if (earlier) return { order: earlier, repeated: true }

  try {
    const cart = await price()
    const number = await nextNumber(req.payload, 'orders')

    return await inTransaction(req, async (req) => {
      const twin = await findRepeat(req, submission)
      if (twin) return { order: twin, repeated: true }

      const { token, total } = await write(req, cart, number)
      const products = cart.lines.map((line) => line.productId)
      return { order: { number, token, total }, repeated: false, products }
    })
  } catch (error) {
    // The first of two clicks may just have taken the last unit. The second isn't sold out.
    const twin = await findRepeat(req, submission)
    if (twin) return { order: twin, repeated: true }
    throw error
  }
}

import { ObjectId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { stored } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'
import { moveStock } from './move-stock'

/** Gives back what the order's own movements still hold, so doing it twice gives back nothing more. */
export async function returnStock(req: PayloadRequest, order: string): Promise<void> {
  const held = await stored(req.payload, 'stock-movements')
    .aggregate<{ _id: string; delta: number }>(
      [
        { $match: { order: new ObjectId(order) } },
        { $group: { _id: '$variantId', delta: { $sum: '$delta' } } },
        { $match: { delta: { $lt: 0 } } },
      ],
      sessionOf(req),
    )
    .toArray()
  for (const { _id, delta } of held)
    await moveStock(req, _id, -delta, { reason: 'cancellation', order })
}

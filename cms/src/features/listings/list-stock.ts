import type { PayloadRequest } from 'payload'
import { sessionOf } from '../../lib/transaction'
import { listings } from './listing'

/** Copies a tracked variant's new level to its listing: far cheaper than deriving all of it. */
export async function listStock(
  req: PayloadRequest,
  change: { variantId: string; quantity: number; delta: number },
): Promise<void> {
  const { variantId, quantity, delta } = change
  await listings(req.payload).updateOne(
    { 'variants.id': variantId },
    {
      $inc: { stock: delta },
      $set: { 'variants.$[changed].stock': quantity, 'variants.$[priced].inStock': quantity > 0 },
    },
    {
      ...sessionOf(req),
      arrayFilters: [
        { 'changed.id': variantId },
        { 'priced.id': variantId, 'priced.price': { $gt: 0 } },
      ],
    },
  )
}

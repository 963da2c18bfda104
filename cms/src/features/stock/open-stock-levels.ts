import { ObjectId } from 'mongodb'
import type { CollectionAfterChangeHook } from 'payload'
import { stored } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'

/**
 * Gives each new variant an empty, tracked level. A removed variant keeps its level, so restoring
 * an older version of the product finds the stock again.
 */
export const openStockLevels: CollectionAfterChangeHook = async ({ doc, req }) => {
  const product = new ObjectId(String(doc.id))
  // `doc` holds only what the caller selected.
  const variantIds = await stored(req.payload, 'products').distinct(
    'variants.id',
    { _id: product },
    sessionOf(req),
  )
  const now = new Date()
  const level = { product, tracked: true, quantity: 0, createdAt: now, updatedAt: now }
  await stored(req.payload, 'stock-levels').bulkWrite(
    variantIds.map((variantId) => ({
      updateOne: { filter: { variantId }, update: { $setOnInsert: level }, upsert: true },
    })),
    sessionOf(req),
  )
}

import type { MovementReason } from '@vitrina/shared/stock/stock-schemas'
import type { Stock } from '@vitrina/shared/stock/stock-status'
import type { ObjectId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { Refusal } from '../../lib/refusal'
import { stored, type StoredStockLevel } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'
import { moverOf } from './move-stock'

export interface BulkCount {
  variantId: string
  product: ObjectId
  count: Stock
  /** Left out for a variant that has no level yet. */
  seen?: Stock
}

/** An untracked level holds 0, so that every level equals the sum of its movements. */
function levelOf(stock: Stock): Pick<StoredStockLevel, 'tracked' | 'quantity'> {
  return { tracked: stock !== null, quantity: stock ?? 0 }
}

/** `countStock` for many variants, without alerts. The caller refreshes their listings. */
export async function countStockInBulk(
  req: PayloadRequest,
  counts: BulkCount[],
  reason: MovementReason,
): Promise<void> {
  const session = sessionOf(req)
  if (!session.session) throw new Error('Stock moves only inside a transaction')
  if (counts.length === 0) return

  const now = new Date()
  const times = { createdAt: now, updatedAt: now }
  const { insertedCount, matchedCount } = await stored(req.payload, 'stock-levels').bulkWrite(
    counts.map(({ variantId, product, count, seen }) =>
      seen === undefined
        ? { insertOne: { document: { variantId, product, ...levelOf(count), ...times } } }
        : {
            updateOne: {
              filter: { variantId, ...levelOf(seen) },
              update: { $set: { ...levelOf(count), updatedAt: now } },
            },
          },
    ),
    { ...session, ordered: false },
  )
  if (insertedCount + matchedCount < counts.length) throw new Refusal('stale_stock')

  const cause = { reason, user: moverOf(req), ...times }
  const movements = counts.flatMap(({ variantId, product, count, seen }) => {
    const delta = (count ?? 0) - (seen ?? 0)
    return delta === 0 ? [] : { variantId, product, delta, quantityAfter: count ?? 0, ...cause }
  })
  if (movements.length === 0) return
  await stored(req.payload, 'stock-movements').insertMany(movements, {
    ...session,
    ignoreUndefined: true,
  })
}

import type { StockCount } from '@vitrina/shared/stock/stock-schemas'
import type { PayloadRequest } from 'payload'
import { orNotFound, Refusal } from '../../lib/refusal'
import { stored } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'
import { refreshListings } from '../listings/refresh-listings'
import { moveStock, type Cause } from './move-stock'
import { stockOf } from './read-stock'

/** Sets a count, in the caller's transaction, unless the stock has changed since the person saw it. */
export async function countStock(
  req: PayloadRequest,
  variantId: string,
  { count, seen }: StockCount,
  cause: Cause,
): Promise<void> {
  const levels = stored(req.payload, 'stock-levels')
  const level = orNotFound(await levels.findOne({ variantId }, sessionOf(req)))
  const current = stockOf(level)
  if (seen !== current)
    throw new Refusal('stale_stock', { current: { variantId, quantity: current } })

  const setTracked = async (tracked: boolean): Promise<void> => {
    await levels.updateOne(
      { variantId },
      { $set: { tracked, updatedAt: new Date() } },
      sessionOf(req),
    )
    await refreshListings(req, { _id: level.product })
  }
  // An untracked level holds 0, so that every level equals the sum of its movements.
  const delta = (count ?? 0) - level.quantity
  if (count !== null && !level.tracked) await setTracked(true)
  if (delta !== 0)
    await moveStock(req, variantId, delta, { ...cause, isBookkeeping: count === null })
  if (count === null && level.tracked) await setTracked(false)
}

import type { Stock } from '@vitrina/shared/stock/stock-status'
import type { PayloadRequest } from 'payload'
import { stored, type StoredStockLevel } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'

export function stockOf(level: StoredStockLevel): Stock {
  return level.tracked ? level.quantity : null
}

/** By variant id. */
export async function readStock(
  req: PayloadRequest,
  variantIds: string[],
): Promise<Map<string, Stock>> {
  const levels = await stored(req.payload, 'stock-levels')
    .find({ variantId: { $in: variantIds } }, sessionOf(req))
    .toArray()
  return new Map(levels.map((level) => [level.variantId, stockOf(level)]))
}

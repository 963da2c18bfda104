import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { collection, sessionOf } from '../../../platform/database/driver'
import { toId, type Stored } from '../../../platform/database/ids'

export interface StoredDiscount {
  active: boolean
  uses: number
  maxUses?: number | null
  maxUsesPerCustomer?: number | null
}

/** A code's `uses` counts the orders that carry it and aren't cancelled. */
export async function countUse(
  req: PayloadRequest,
  { discountId }: Order,
  uses: 1 | -1,
): Promise<Stored<StoredDiscount> | null> {
  if (!discountId) return null
  return collection<StoredDiscount>(req.payload, 'discounts').findOneAndUpdate(
    { _id: toId(discountId) },
    { $inc: { uses } },
    { ...sessionOf(req), returnDocument: 'after' },
  )
}

import { ObjectId, type WithId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { stored, type StoredDiscount } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'
import type { Order } from '../../payload-types'
import { discountRefusal } from './find-discount'

/** A code's `uses` counts the orders that carry it and aren't cancelled. */
export async function countUse(
  req: PayloadRequest,
  { discountId }: Order,
  uses: 1 | -1,
): Promise<WithId<StoredDiscount> | null> {
  if (!discountId) return null
  return stored(req.payload, 'discounts').findOneAndUpdate(
    { _id: new ObjectId(discountId) },
    { $inc: { uses } },
    { ...sessionOf(req), returnDocument: 'after' },
  )
}

/**
 * In the new order's transaction. Every claim writes the discount, so rivals conflict and take turns,
 * and the counts that follow can't be out of date.
 */
export async function claimDiscount(req: PayloadRequest, order: Order): Promise<void> {
  if (!order.discountId) return
  const discount = await countUse(req, order, 1)
  if (!discount?.active) throw discountRefusal('unknown')
  if (discount.maxUses && discount.uses > discount.maxUses) throw discountRefusal('used-up')
  if (!discount.maxUsesPerCustomer || !order.customer) return

  const where = {
    discountId: { equals: order.discountId },
    customer: { equals: order.customer },
    status: { not_equals: 'cancelled' },
  }
  const { totalDocs } = await req.payload.count({ collection: 'orders', where, req })
  if (totalDocs > discount.maxUsesPerCustomer) throw discountRefusal('already-used')
}

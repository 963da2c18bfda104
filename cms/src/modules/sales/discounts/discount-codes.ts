import { can } from '@vitrina/shared/people/roles'
import type { DeliveryMethod } from '@vitrina/shared/sales/delivery'
import {
  discountProblem,
  normalizeCode,
  type DiscountProblem,
} from '@vitrina/shared/sales/discount'
import type { PayloadRequest } from 'payload'
import type { Discount, Order } from '../../../payload-types'
import { Refusal } from '../../../platform/http/refusal'
import { limitMisses } from '../../../platform/limits/rate-limit'
import { countUse } from '../store/discounts'

function discountRefusal(problem: DiscountProblem): Refusal {
  return new Refusal('discount_unavailable', { fields: { discountCode: `discount.${problem}` } })
}

/** The discount of a typed code, if it suits this purchase now. Only an order claims it. */
export async function findDiscount(
  req: PayloadRequest,
  code: string,
  purchase: { subtotal: number; delivery: DeliveryMethod },
): Promise<Discount> {
  const where = { code: { equals: normalizeCode(code) } }
  const find = async (): Promise<Discount | undefined> =>
    (await req.payload.find({ collection: 'discounts', where, pagination: false, req })).docs[0]
  const discount = await (can(req.user, 'sales') ? find() : limitMisses(req, 'discountCode', find))
  if (!discount) throw discountRefusal('unknown')

  const problem = discountProblem(discount, { ...purchase, now: new Date() })
  if (problem) throw discountRefusal(problem)
  return discount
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

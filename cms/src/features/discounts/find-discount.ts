import {
  discountProblem,
  normalizeCode,
  type DiscountProblem,
} from '@vitrina/shared/discounts/discount'
import type { DeliveryMethod } from '@vitrina/shared/orders/delivery'
import { can } from '@vitrina/shared/people/roles'
import type { PayloadRequest } from 'payload'
import { Refusal } from '../../lib/refusal'
import type { Discount } from '../../payload-types'
import { limitMisses } from '../limits/rate-limit'

export function discountRefusal(problem: DiscountProblem): Refusal {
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

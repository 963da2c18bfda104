import { can } from '@vitrina/shared/people/roles'
import {
  discountProblem,
  normalizeCode,
  type DiscountProblem,
} from '@vitrina/shared/sales/discount'
import { allowsMove } from '@vitrina/shared/sales/order-states'
import type { Charge } from '@vitrina/shared/sales/shipping-rates'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { idOf } from '../../../platform/database/ids'
import { Refusal } from '../../../platform/http/refusal'
import { limitMisses } from '../../../platform/limits/rate-limit'
import {
  addToLane,
  countUses,
  findLanes,
  findDiscountTerms,
  type DiscountTerms,
} from '../store/discounts'
import { findOrdersWithCode, takeBuyerTurn } from '../store/orders'
import { anyLane, laneWithin } from './lanes'

function discountRefusal(problem: DiscountProblem): Refusal {
  return new Refusal('discount_unavailable', { fields: { discountCode: `discount.${problem}` } })
}

/** The discount of a typed code, if it suits this purchase now. Only an order claims it. */
export async function findDiscount(
  req: PayloadRequest,
  code: string,
  purchase: { subtotal: number; charge: Charge | null },
): Promise<DiscountTerms> {
  const find = (): Promise<DiscountTerms | null> =>
    findDiscountTerms(req, { code: normalizeCode(code) })
  const discount = await (can(req.user, 'sales') ? find() : limitMisses(req, 'discountCode', find))
  if (!discount) throw discountRefusal('unknown')

  const uses = discount.maxUses ? await countUses(req.payload, discount.id) : null
  const problem = discountProblem({ ...discount, uses }, { ...purchase, now: new Date() })
  if (problem) throw discountRefusal(problem)
  return discount
}

/** In the new order's transaction, and counting it. It waits only for its own customer's orders. */
export async function claimDiscount(
  req: PayloadRequest,
  order: Order,
  discount: DiscountTerms,
): Promise<void> {
  const { id, maxUses, maxUsesPerCustomer } = discount

  const lane = maxUses
    ? laneWithin(await findLanes(req, id), maxUses, order.number)
    : anyLane(order.number)
  if (lane === undefined) throw discountRefusal('used-up')
  await addToLane(req, id, { lane, uses: 1 })

  if (!maxUsesPerCustomer || !order.customer) return
  const customer = idOf(order.customer)
  await takeBuyerTurn(req, customer)
  const theirs = await findOrdersWithCode(req, customer, id)
  if (theirs.length <= maxUsesPerCustomer) return
  const isHeld = theirs.some(
    (each) => each.number !== order.number && allowsMove(each, 'withdrawn'),
  )
  throw new Refusal('discount_unavailable', {
    fields: { discountCode: 'discount.already-used' },
    ...(isHeld && { isHeldByOwnOrder: true }),
  })
}

/** Gives back a cancelled order's use, or takes a reopened one's again, whatever the limits. */
export async function countUse(req: PayloadRequest, order: Order, uses: 1 | -1): Promise<void> {
  const discount = order.discountId && (await findDiscountTerms(req, { id: order.discountId }))
  if (discount) await addToLane(req, discount.id, { lane: anyLane(order.number), uses })
}

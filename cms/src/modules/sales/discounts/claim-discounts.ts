import { isPersonal, type DiscountProblem } from '@vitrina/shared/sales/discount'
import { allowsMove } from '@vitrina/shared/sales/order-states'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { idOf } from '../../../platform/database/ids'
import { Refusal } from '../../../platform/http/refusal'
import { addToLane, findDiscountTerms, findLanes, type DiscountTerms } from '../store/discounts'
import { findPastOrders, takeBuyerTurn, type PastOrder } from '../store/orders'
import { anyLane, laneWithin } from './lanes'

export function codeRefusal(problem: DiscountProblem, isHeld = false): Refusal {
  return new Refusal('discount_unavailable', {
    fields: { discountCode: `discount.${problem}` },
    ...(isHeld && { isHeldByOwnOrder: true }),
  })
}

/** An automatic promotion was in an order's price, and is used up or not for its buyer. */
export class PromotionGone extends Error {
  constructor(readonly id: string) {
    super('A promotion is no longer to be had')
  }
}

function discountIdsOf({ discountId, promotions }: PastOrder): string[] {
  return [discountId ?? [], (promotions ?? []).map((each) => each.discountId)].flat()
}

/** Those of a customer's orders that keep her from having it now. None, if she may. */
export function ordersInTheWay(discount: DiscountTerms, past: PastOrder[]): PastOrder[] {
  if (discount.firstOrderOnly) return past
  const withIt = past.filter((order) => discountIdsOf(order).includes(discount.id))
  return withIt.length >= (discount.maxUsesPerCustomer || Infinity) ? withIt : []
}

/** In the new order's transaction, and counting it. It waits only for its own customer's orders. */
export async function claimDiscount(
  req: PayloadRequest,
  order: Order,
  discount: DiscountTerms,
): Promise<void> {
  const { id, code, maxUses, firstOrderOnly } = discount
  const refusal = (problem: DiscountProblem, isHeld?: boolean): Error =>
    code ? codeRefusal(problem, isHeld) : new PromotionGone(id)
  const lane = maxUses
    ? laneWithin(await findLanes(req, id), maxUses, order.number)
    : anyLane(order.number)
  if (lane === undefined) throw refusal('used-up')
  await addToLane(req, id, { lane, uses: 1 })

  if (!isPersonal(discount) || !order.customer) return
  const customer = idOf(order.customer)
  await takeBuyerTurn(req, customer)
  const past = (await findPastOrders(req, customer)).filter(({ number }) => number !== order.number)
  const inTheWay = ordersInTheWay(discount, past)
  if (inTheWay.length === 0) return
  const isHeld = inTheWay.some((each) => each.discountId === id && allowsMove(each, 'withdrawn'))
  throw refusal(firstOrderOnly ? 'first-order' : 'already-used', isHeld)
}

/** Gives back a cancelled order's uses, or takes a reopened one's again, whatever the limits. */
export async function countUse(req: PayloadRequest, order: Order, uses: 1 | -1): Promise<void> {
  for (const id of discountIdsOf(order))
    if (await findDiscountTerms(req, { id }))
      await addToLane(req, id, { lane: anyLane(order.number), uses })
}

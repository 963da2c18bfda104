import { availableToOrder } from '@vitrina/shared/catalog/stock-status'
import { can } from '@vitrina/shared/people/roles'
import type { Cancellation } from '@vitrina/shared/sales/action-schemas'
import { withoutCustomItems } from '@vitrina/shared/sales/custom-items'
import { byVariant } from '@vitrina/shared/sales/order-changes'
import { allowsMove, isUnpaid } from '@vitrina/shared/sales/order-states'
import { isConfirmedByStaff } from '@vitrina/shared/sales/payment-methods'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { Refusal } from '../../../platform/http/refusal'
import { deriveListings } from '../../catalog/listings/derive-listings'
import { returnStock, takeStock } from '../../catalog/stock/move-stock'
import { countUse } from '../discounts/claim-discounts'
import { moveOrder } from './move-order'
import { paymentsIn } from './payment-rows'
import { returnCredit, returnPayments } from './record-refund'

// Each runs inside `withOrder`.

/** An unpaid order gives back the credit that it took, too. */
async function close(
  req: PayloadRequest,
  found: Order,
  move: 'cancelled' | 'expired' | 'withdrawn' | 'voided',
  { restock, note }: Cancellation = { restock: true },
): Promise<Order> {
  if (!allowsMove(found, move)) throw new Refusal('not_allowed')
  const isHeld = found.status === 'processing' && isUnpaid(found)
  const order = await moveOrder(req, isHeld ? await returnCredit(req, found) : found, move, {
    note,
  })
  if (restock) await returnStock(req, order.lines, order.id)
  await countUse(req, order, -1)
  return order
}

/** Money that it holds is not returned here: the order is flagged until an owner refunds it. */
export function cancelOrder(
  req: PayloadRequest,
  order: Order,
  { restock, note }: Cancellation,
): Promise<Order> {
  return close(req, order, 'cancelled', { restock: restock || order.status !== 'shipped', note })
}

export function expireOrder(req: PayloadRequest, order: Order): Promise<Order> {
  return close(req, order, 'expired')
}

export function withdrawOrder(req: PayloadRequest, order: Order): Promise<Order> {
  return close(req, order, 'withdrawn')
}

/** A sale that staff recorded and took the money for themselves, and that nobody has changed. */
export function mayBeVoided(order: Order): boolean {
  const paid = paymentsIn(order, 'paid')
  const isByHand = paid.length > 0 && paid.every(({ method }) => isConfirmedByStaff(method))
  const isAsSold = !order.changes?.length && !order.shipment?.carrier
  return order.channel !== 'shop' && isByHand && isAsSold && allowsMove(order, 'voided')
}

/** Undoes a mistaken sale. Its money goes back too if an admin does it, and is otherwise left due. */
export async function voidOrder(
  req: PayloadRequest,
  found: Order,
  { note }: Pick<Cancellation, 'note'>,
): Promise<Order> {
  if (!mayBeVoided(found)) throw new Refusal('not_allowed')
  const paid = can(req.user, 'refunds') ? paymentsIn(found, 'paid') : []
  return close(req, await returnPayments(req, found, paid), 'voided', { restock: true, note })
}

export async function isStillInStock(req: PayloadRequest, order: Order): Promise<boolean> {
  const products = await deriveListings(req, {
    variantIds: order.lines.map((line) => line.variantId),
  })
  const variants = products.flatMap((product) => product.variants)
  return byVariant(withoutCustomItems(order.lines)).every(({ variantId, quantity }) =>
    variants.some((variant) => variant.id === variantId && availableToOrder(variant) >= quantity),
  )
}

/** Takes the stock again for money that came late, unless any line is gone. */
export async function reopenOrder(req: PayloadRequest, order: Order): Promise<Order> {
  if (order.lines.length === 0 || !(await isStillInStock(req, order))) return order

  await takeStock(req, order.lines, order.id)
  // The buyer has paid the discounted total, so the code's limits no longer matter.
  await countUse(req, order, 1)
  // Its goods went back on the shelf.
  return moveOrder(req, order, 'reopened', { changes: { readyAt: null } })
}

import { availableToOrder } from '@vitrina/shared/catalog/stock-status'
import type { Cancellation } from '@vitrina/shared/sales/action-schemas'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { deriveListings } from '../../catalog/listings/derive-listings'
import { returnStock, takeStock } from '../../catalog/stock/move-stock'
import { countUse } from '../discounts/discount-codes'
import { moveOrder } from './move-order'

// Each runs inside `withOrder`.

async function release(req: PayloadRequest, order: Order, restock: boolean): Promise<Order> {
  if (restock) await returnStock(req, order.id)
  await countUse(req, order, -1)
  return order
}

/** Money that it holds is not returned here: the order is flagged until an owner refunds it. */
export async function cancelOrder(
  req: PayloadRequest,
  order: Order,
  { restock, note }: Cancellation,
): Promise<Order> {
  return release(
    req,
    await moveOrder(req, order, 'cancelled', { note }),
    restock || order.status !== 'shipped',
  )
}

export async function expireOrder(req: PayloadRequest, order: Order): Promise<Order> {
  return release(req, await moveOrder(req, order, 'expired'), true)
}

export async function isStillInStock(req: PayloadRequest, order: Order): Promise<boolean> {
  const products = await deriveListings(req, {
    variantIds: order.lines.map((line) => line.variantId),
  })
  const variants = products.flatMap((product) => product.variants)
  return order.lines.every(({ variantId, quantity }) =>
    variants.some((variant) => variant.id === variantId && availableToOrder(variant) >= quantity),
  )
}

/** Takes the stock again for money that came late, unless any line is gone. */
export async function reopenOrder(req: PayloadRequest, order: Order): Promise<Order> {
  if (!(await isStillInStock(req, order))) return order

  await takeStock(req, order.lines, order.id)
  // The buyer has paid the discounted total, so the code's limits no longer matter.
  await countUse(req, order, 1)
  // Its goods went back on the shelf.
  return moveOrder(req, order, 'reopened', { changes: { readyAt: null } })
}

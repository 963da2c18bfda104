import { availableToOrder } from '@vitrina/shared/stock/stock-status'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../payload-types'
import { countUse } from '../discounts/claim-discount'
import { deriveListings } from '../listings/derive-listing'
import { takeStock } from '../stock/take-stock'
import { moveOrder } from './move-order'

export async function isStillInStock(req: PayloadRequest, order: Order): Promise<boolean> {
  const products = await deriveListings(req, {
    'variants.id': { $in: order.lines.map((line) => line.variantId) },
  })
  const variants = products.flatMap((product) => product.variants)
  return order.lines.every(({ variantId, quantity }) =>
    variants.some((variant) => variant.id === variantId && availableToOrder(variant) >= quantity),
  )
}

/** Inside `withOrder`: takes the stock again for money that came late, unless any line is gone. */
export async function reopenOrder(req: PayloadRequest, order: Order): Promise<Order> {
  if (!(await isStillInStock(req, order))) return order

  await takeStock(req, order.lines, order.id)
  // The buyer has paid the discounted total, so the code's limits no longer matter.
  await countUse(req, order, 1)
  return moveOrder(req, order, 'reopened')
}

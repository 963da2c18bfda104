import type { Cancellation } from '@vitrina/shared/orders/action-schemas'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../payload-types'
import { countUse } from '../discounts/claim-discount'
import { returnStock } from '../stock/return-stock'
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

import { needsAttention } from '@vitrina/shared/orders/order-needs'
import type { PayloadRequest } from 'payload'
import { Refusal } from '../../lib/refusal'
import type { Order } from '../../payload-types'
import { moveOrder } from './move-order'

/** Inside `withOrder`. The flag goes, and the amounts stay as they are. */
export function resolveOrder(
  req: PayloadRequest,
  order: Order,
  { note }: { note?: string | null },
): Promise<Order> {
  if (!needsAttention(order)) throw new Refusal('not_allowed')
  return moveOrder(req, order, 'resolved', { note, changes: { resolved: true } })
}

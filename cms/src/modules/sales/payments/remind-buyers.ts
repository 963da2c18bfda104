import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { moveOrder, withOrder } from '../orders/move-order'
import { sweepOrders } from './sweep-orders'

async function remind(req: PayloadRequest, order: Order): Promise<void> {
  if (!order.remindAt || Date.parse(order.remindAt) > Date.now()) return
  await moveOrder(req, order, 'reminded', { changes: { remindAt: null } })
}

/** Before the date of an apartado. */
export function remindBuyers(outer: PayloadRequest): Promise<void> {
  const due = {
    remindAt: { less_than_equal: new Date().toISOString() },
    // She says that she has paid, so it waits until staff have looked.
    receiptAt: { exists: false },
  }
  return sweepOrders(outer, due, (req, { number }) => withOrder(req, number, remind))
}

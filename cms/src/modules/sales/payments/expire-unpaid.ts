import { DAY_MS, HOUR_MS } from '@vitrina/shared/platform/durations'
import { allowsMove, UNPAID } from '@vitrina/shared/sales/order-states'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { expireOrder } from '../orders/cancel-order'
import { withOrder } from '../orders/move-order'
import { closeAttempts } from './attempts'
import { paymentsIn } from '../orders/payment-rows'
import { unlessProviderFails } from './provider-failures'
import { sweepOrders } from './sweep-orders'
import { syncPayments } from './sync-payment'

/** How long past its deadline an order waits for a provider that doesn't answer. */
const PATIENCE_MS = { open: HOUR_MS, pending: 14 * DAY_MS }

/** A deposit holds an order past its deadline, and so does a receipt until staff have looked. */
function hasLapsed(order: Order, by = 0): boolean {
  const isLate = Date.parse(order.payBy) + by <= Date.now()
  return isLate && allowsMove(order, 'expired') && !order.neverExpires && !order.receiptAt
}

async function askProviders(req: PayloadRequest, order: Order): Promise<Order> {
  return syncPayments(req, await closeAttempts(req, order))
}

async function expireIfUnpaid(req: PayloadRequest, found: Order): Promise<void> {
  const isAnswered = await unlessProviderFails(req, askProviders(req, found))
  await withOrder(req, found.number, async (req, order) => {
    const isHeld = (['open', 'pending'] as const).some(
      (state) =>
        paymentsIn(order, state).length > 0 &&
        (isAnswered || !hasLapsed(order, PATIENCE_MS[state])),
    )
    // An undecided attempt stays on the expired order, so reconciliation still finds its money.
    if (hasLapsed(order) && !isHeld) await expireOrder(req, order)
  })
}

/** For reconciliation, which follows a pending payment at its own slow pace. */
export async function expireIfAbandoned(req: PayloadRequest, order: Order): Promise<void> {
  if (hasLapsed(order, PATIENCE_MS.pending)) await expireIfUnpaid(req, order)
}

export async function expireUnpaid(req: PayloadRequest): Promise<void> {
  const overdue = {
    status: { equals: 'processing' },
    paymentStatus: { in: UNPAID },
    payBy: { less_than_equal: new Date().toISOString() },
    neverExpires: { not_equals: true },
    receiptAt: { exists: false },
    'payments.state': { not_in: ['pending'] },
  }
  // Those with nothing to ask go first, so that a slow provider doesn't hold them up.
  for (const exists of [false, true]) {
    await sweepOrders(req, { ...overdue, checkAfter: { exists } }, expireIfUnpaid)
  }
}

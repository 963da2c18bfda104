import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { checkAgainAt } from '../orders/next-check'
import { postponeCheck } from '../store/orders'
import { closeAttempts } from './attempts'
import { expireIfAbandoned } from './expire-unpaid'
import { openDisputes, paymentsIn, staleAttempts } from '../orders/payment-rows'
import { unlessProviderFails } from './provider-failures'
import { sendRefund, unsentRefunds } from './settle-refund'
import { sweepOrders } from './sweep-orders'
import { syncPayment, syncPayments } from './sync-payment'

/** Looks before it sends again: the first request may have worked, and keys are forgotten in time. */
async function finishRefunds(req: PayloadRequest, found: Order): Promise<void> {
  const waiting = found.refunds?.filter(({ state }) => state === 'pending') ?? []
  const refunding = paymentsIn(found, 'paid').filter(({ id }) =>
    waiting.some(({ payment }) => payment === id),
  )
  let order = await syncPayments(req, found, refunding)
  for (const refund of unsentRefunds(order)) order = await sendRefund(req, order, refund)
}

async function reconcile(req: PayloadRequest, order: Order): Promise<void> {
  await postponeCheck(req.payload, order.number, checkAgainAt(order))
  // Each step stands alone, because an order's payments may be with different providers.
  for (const payment of [...paymentsIn(order, 'open', 'pending'), ...openDisputes(order)]) {
    await unlessProviderFails(req, syncPayment(req, order, payment))
  }
  await unlessProviderFails(req, closeAttempts(req, order, staleAttempts(order)))
  await unlessProviderFails(req, finishRefunds(req, order))
  await expireIfAbandoned(req, order)
}

/** Finds out what no webhook came to say. */
export function reconcilePayments(req: PayloadRequest): Promise<void> {
  return sweepOrders(req, { checkAfter: { less_than_equal: new Date().toISOString() } }, reconcile)
}

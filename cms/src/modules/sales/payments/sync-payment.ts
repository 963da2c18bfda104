import { unpaidPart } from '@vitrina/shared/sales/ledger'
import { isUnpaid } from '@vitrina/shared/sales/order-states'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { isStillInStock } from '../orders/cancel-order'
import { amendPayment, withOrder } from '../orders/move-order'
import { paymentOf, paymentsIn, type Payment } from '../orders/payment-rows'
import { providerFor } from '../providers/configured-providers'
import type { PaymentReport } from '../providers/contract/provider'
import { applyReport } from './apply-report'

/** An amount that was approved before the order changed is taken only if all of it is still owed. */
async function wantsMoney(req: PayloadRequest, order: Order, payment: Payment): Promise<boolean> {
  if (payment.state === 'paid' || payment.amount > unpaidPart(order)) return false
  if (paymentsIn(order, 'pending').length > 0) return false
  return order.paymentStatus === 'expired' ? isStillInStock(req, order) : isUnpaid(order)
}

/** An attempt that was given up opens again, so that a capture whose answer is lost is followed up. */
function claimCapture(req: PayloadRequest, { number }: Order, { id }: Payment): Promise<boolean> {
  return withOrder(req, number, async (req, order) => {
    const payment = paymentOf(order, id)
    if (payment.state === 'failed' || !(await wantsMoney(req, order, payment))) return false
    if (payment.state === 'closed') await amendPayment(req, order, { ...payment, state: 'open' })
    return true
  })
}

async function askProvider(
  req: PayloadRequest,
  order: Order,
  payment: Payment,
  reference: string,
): Promise<PaymentReport | null> {
  const provider = await providerFor(req.payload, payment.method)
  const expected = { amount: payment.amount, currency: order.currency }

  async function look(): Promise<PaymentReport | null> {
    const report = (await provider.look(reference)) ?? { ...expected, state: 'closed' }
    if (report.amount === expected.amount && report.currency === expected.currency) return report
    req.payload.logger.error(
      `Order ${order.number}: ${reference} is for ${report.amount} ${report.currency}, ` +
        `not ${expected.amount} ${expected.currency}, and was ignored.`,
    )
    return null
  }

  const report = await look()
  if (!report?.approved || !(await claimCapture(req, order, payment))) return report
  const isAccepted = await provider.capture?.(reference)
  // A refusal doesn't prove that nothing was charged.
  const after = await look()
  return isAccepted || !after || after.charge ? after : { ...after, state: 'failed' }
}

/**
 * The only way that a provider's money reaches an order: ask, then apply the answer. Safe to run at
 * any time, and any number of times at once.
 */
export async function syncPayment(
  req: PayloadRequest,
  order: Order,
  payment: Payment,
): Promise<Order> {
  const report = payment.reference && (await askProvider(req, order, payment, payment.reference))
  if (!report) return order
  return withOrder(req, order.number, (req, order) => applyReport(req, order, payment.id, report))
}

export async function syncPayments(
  req: PayloadRequest,
  found: Order,
  payments = paymentsIn(found, 'open', 'pending'),
): Promise<Order> {
  let order = found
  for (const payment of payments) order = await syncPayment(req, order, payment)
  return order
}

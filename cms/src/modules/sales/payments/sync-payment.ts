import { unpaidPart } from '@vitrina/shared/sales/ledger'
import { isUnpaid } from '@vitrina/shared/sales/order-states'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { isStillInStock } from '../orders/cancel-order'
import { amendPayment, withOrder } from '../orders/move-order'
import { paymentOf, paymentsIn, type Payment } from '../orders/payment-rows'
import { providerFor } from '../providers/configured-providers'
import type { PaymentReport, ProviderEvent } from '../providers/contract/provider'
import { applyReport } from './apply-report'
import { followDispute } from './disputes'
import { doubtIn } from './doubts'

/** An amount that was approved before the order changed is taken only if all of it is still owed. */
async function wantsMoney(req: PayloadRequest, order: Order, payment: Payment): Promise<boolean> {
  if (payment.state === 'paid' || payment.amount > unpaidPart(order)) return false
  if (paymentsIn(order, 'pending').some(({ id }) => id !== payment.id)) return false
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
): Promise<PaymentReport> {
  const { provider } = await providerFor(req.payload, payment.method)
  const gone = { amount: payment.amount, currency: order.currency, state: 'closed' } as const
  const look = async (): Promise<PaymentReport> => (await provider.look(reference)) ?? gone

  const report = await look()
  const isWanted = report.approved && !doubtIn(order, payment, report)
  if (!isWanted || !(await claimCapture(req, order, payment))) return report
  const isAccepted = await provider.capture?.(reference)
  // A refusal doesn't prove that nothing was charged.
  const after = await look()
  return isAccepted || after.charge || after.unknown ? after : { ...after, state: 'failed' }
}

/**
 * The only way that a provider's money reaches an order: ask, then apply the answer. Safe to run at
 * any time, and any number of times at once.
 */
export async function syncPayment(
  req: PayloadRequest,
  order: Order,
  payment: Payment,
  announced: Pick<ProviderEvent, 'disputed'> = {},
): Promise<Order> {
  if (!payment.reference) return order
  const answer = await askProvider(req, order, payment, payment.reference)
  const report = { ...answer, disputed: answer.disputed || announced.disputed }
  const applied = await withOrder(req, order.number, (req, order) =>
    applyReport(req, order, payment.id, report),
  )
  return followDispute(req, applied, payment.id)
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

import { isUnpaid } from '@vitrina/shared/sales/order-states'
import { isConfirmedByStaff } from '@vitrina/shared/sales/payment-methods'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { amendPayment, moveOrder } from '../orders/move-order'
import { paymentOf, withPayment, type Payment } from '../orders/payment-rows'
import { recordPayment } from '../orders/record-payment'
import type { PaymentReport } from '../providers/contract/provider'
import { recordDispute } from './disputes'
import { doubtIn, dropDoubt, raiseDoubt } from './doubts'
import { applyRefundReport } from './settle-refund'

// All of this runs inside `withOrder`. Reports can arrive twice and out of date, so a payment only
// ever moves forward.

async function advance(
  req: PayloadRequest,
  order: Order,
  payment: Payment,
  move: 'voucher-issued' | 'payment-failed',
): Promise<Order> {
  const isCurrent =
    order.payments?.findLast(({ method }) => !isConfirmedByStaff(method))?.id === payment.id &&
    order.payment === payment.method
  if (!isCurrent || !isUnpaid(order)) return amendPayment(req, order, payment)
  return moveOrder(req, order, move, { changes: { payments: withPayment(order, payment) } })
}

async function applyState(
  req: PayloadRequest,
  order: Order,
  found: Payment,
  { state, charge, voucher, declined, months }: PaymentReport,
): Promise<Order> {
  const payment = { ...found, state, charge: charge ?? found.charge }
  // An owner may have accepted it before its provider named the charge.
  if (found.state === 'paid' && charge && !found.charge)
    return amendPayment(req, order, { ...found, charge })
  if (state === 'paid') return recordPayment(req, order, { ...payment, months })
  if (found.state === 'paid' || found.state === 'failed') return order

  if (state === 'open') {
    // A review said no, and the page may take another try.
    if (declined && found.state === 'pending') return advance(req, order, payment, 'payment-failed')
    const isNews = declined && found.state === 'open' && order.paymentStatus === 'awaiting'
    return isNews && isUnpaid(order) ? advance(req, order, found, 'payment-failed') : order
  }
  if (state === found.state) return order
  if (state === 'failed') return advance(req, order, payment, 'payment-failed')
  if (state !== 'pending' || !voucher) return amendPayment(req, order, payment)
  const issued = { ...payment, voucherUrl: voucher.url, voucherExpiresAt: voucher.expiresAt }
  return advance(req, order, issued, 'voucher-issued')
}

async function applyMoney(
  req: PayloadRequest,
  found: Order,
  paymentId: Payment['id'],
  report: PaymentReport,
): Promise<Order> {
  const payment = paymentOf(found, paymentId)
  const doubted = doubtIn(found, payment, report)
  let order = await (doubted
    ? raiseDoubt(req, found, payment, report, doubted)
    : dropDoubt(req, found, payment, report))
  // What a paid attempt can leave unknown is only how a refund of it stands.
  if (doubted && (doubted.doubt === 'amount' || report.state !== 'paid')) return order

  order = await applyState(req, order, paymentOf(order, paymentId), report)
  for (const refund of report.refunds ?? []) {
    order = await applyRefundReport(req, order, String(paymentId), refund)
  }
  return order
}

export async function applyReport(
  req: PayloadRequest,
  found: Order,
  paymentId: Payment['id'],
  report: PaymentReport,
): Promise<Order> {
  const order = await applyMoney(req, found, paymentId, report)
  return report.disputed ? recordDispute(req, order, paymentId) : order
}

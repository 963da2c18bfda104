import { allowsMove, isUnpaid } from '@vitrina/shared/sales/order-states'
import { isConfirmedByStaff } from '@vitrina/shared/sales/payment-methods'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { amendPayment, moveOrder } from '../orders/move-order'
import { paymentOf, withPayment, type Payment } from '../orders/payment-rows'
import { recordPayment } from '../orders/record-payment'
import type { PaymentReport } from '../providers/contract/provider'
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
  { state, charge, voucher, declined }: PaymentReport,
): Promise<Order> {
  const payment = { ...found, state, charge: charge ?? found.charge }
  if (state === 'paid') return recordPayment(req, order, payment)
  if (found.state === 'paid' || found.state === 'failed') return order

  if (state === 'open') {
    const isNews = declined && found.state === 'open' && order.paymentStatus === 'awaiting'
    return isNews && isUnpaid(order) ? advance(req, order, found, 'payment-failed') : order
  }
  if (state === found.state) return order
  if (state === 'failed') return advance(req, order, payment, 'payment-failed')
  if (state !== 'pending' || !voucher) return amendPayment(req, order, payment)
  const issued = { ...payment, voucherUrl: voucher.url, voucherExpiresAt: voucher.expiresAt }
  return advance(req, order, issued, 'voucher-issued')
}

/** Once for each payment, so that a repeated report doesn't flag an order that was resolved. */
export async function recordDispute(
  req: PayloadRequest,
  order: Order,
  paymentId: Payment['id'],
): Promise<Order> {
  const payment = paymentOf(order, paymentId)
  if (payment.disputed || !allowsMove(order, 'disputed')) return order
  const payments = withPayment(order, { ...payment, disputed: true })
  return moveOrder(req, order, 'disputed', { changes: { payments, disputed: true } })
}

export async function applyReport(
  req: PayloadRequest,
  found: Order,
  paymentId: Payment['id'],
  report: PaymentReport,
): Promise<Order> {
  let order = await applyState(req, found, paymentOf(found, paymentId), report)
  for (const refund of report.refunds ?? []) {
    order = await applyRefundReport(req, order, String(paymentId), refund)
  }
  return report.disputed ? recordDispute(req, order, paymentId) : order
}

import { sum } from '../platform/sum'
import type { OrderStatus, PaymentStatus } from './order-states'

/** `open`: the buyer may still pay. `pending`: a voucher, or a charge under review. `closed`: given up. */
export const PAYMENT_STATES = ['open', 'pending', 'paid', 'failed', 'closed'] as const
export type PaymentState = (typeof PAYMENT_STATES)[number]

/** `pending`: promised, and not yet confirmed by the provider. */
export const REFUND_STATES = ['pending', 'done', 'failed'] as const
export type RefundState = (typeof REFUND_STATES)[number]

export interface Ledger {
  total: number
  status: OrderStatus
  payments?: { id?: string | null; state: PaymentState; amount: number }[] | null
  refunds?: { payment: string; state: RefundState; amount: number }[] | null
}

export interface Balance {
  amountPaid: number
  amountRefunded: number
  /** Held with no sale to cover it: paid twice, or paid for a cancelled order. */
  refundDue: number
}

function amountIn(
  rows: { state: string; amount: number }[] | null | undefined,
  ...states: string[]
): number {
  return sum((rows ?? []).filter((row) => states.includes(row.state)).map((row) => row.amount))
}

/** What may still be refunded, of one payment or of all. A pending refund has used up its part. */
export function refundable({ payments, refunds }: Ledger, paymentId?: string): number {
  const paid = payments?.filter(({ id }) => !paymentId || id === paymentId)
  const promised = refunds?.filter(({ payment }) => !paymentId || payment === paymentId)
  return Math.max(0, amountIn(paid, 'paid') - amountIn(promised, 'pending', 'done'))
}

export function balanceOf(order: Ledger): Balance {
  const owed = order.status === 'cancelled' ? 0 : order.total
  return {
    amountPaid: amountIn(order.payments, 'paid'),
    amountRefunded: amountIn(order.refunds, 'done'),
    refundDue: Math.max(0, refundable(order) - owed),
  }
}

/** Null until money has come. Giving back a second payment leaves the order simply paid. */
export function paymentStatusFor(order: Ledger): PaymentStatus | null {
  if (!order.payments?.some(({ state }) => state === 'paid')) return null
  const { amountPaid, amountRefunded } = balanceOf(order)
  const kept = amountPaid - amountRefunded
  if (kept >= order.total) return 'paid'
  return kept > 0 ? 'partly-refunded' : 'refunded'
}

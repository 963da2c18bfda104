import { sum } from '../platform/sum'
import type { OrderStatus, PaymentStatus } from './order-states'
import type { RowTender } from './tenders'

/** `open`: the buyer may still pay. `pending`: a voucher, or a charge under review. `closed`: given up. */
export const PAYMENT_STATES = ['open', 'pending', 'paid', 'failed', 'closed'] as const
export type PaymentState = (typeof PAYMENT_STATES)[number]

/** `pending`: promised, and not yet confirmed by the provider. */
export const REFUND_STATES = ['pending', 'done', 'failed'] as const
export type RefundState = (typeof REFUND_STATES)[number]

export const DISPUTE_OUTCOMES = ['won', 'lost'] as const
export type DisputeOutcome = (typeof DISPUTE_OUTCOMES)[number]

/** What of a provider's report the shop could not take. */
export const DOUBTS = ['amount', 'status'] as const
export type Doubt = (typeof DOUBTS)[number]

interface PaymentRow {
  id?: string | null
  state: PaymentState
  amount: number
  tender?: RowTender | null
  paidAt?: string | null
}

interface RefundRow {
  payment: string
  state: RefundState
  amount: number
  startedAt: string
  chargeback?: boolean | null
}

export interface Ledger {
  total: number
  status: OrderStatus
  payments?: PaymentRow[] | null
  refunds?: RefundRow[] | null
  changes?: { at: string; totalBefore: number; totalAfter: number }[] | null
}

export interface Sums {
  amountPaid: number
  amountRefunded: number
  /** Held with no sale to cover it: paid twice, or for goods that were returned or cancelled. */
  refundDue: number
}

function rowsIn<Row extends { state: string }>(
  rows: Row[] | null | undefined,
  ...states: Row['state'][]
): Row[] {
  return (rows ?? []).filter((row) => states.includes(row.state))
}

const amountOf = (rows: { amount: number }[]): number => sum(rows.map((row) => row.amount))
const paidRows = ({ payments }: Ledger): PaymentRow[] => rowsIn(payments, 'paid')
const promisedRows = ({ refunds }: Ledger): RefundRow[] => rowsIn(refunds, 'pending', 'done')
const timeOf = (moment: string): number => new Date(moment).getTime()
const EPOCH = '1970-01-01'
const isMoney = ({ tender, amount }: PaymentRow): boolean => tender !== 'credit' && amount > 0
const priceOf = ({ status, total }: Ledger): number => (status === 'cancelled' ? 0 : total)

/** What may still be refunded, of one payment or of all. A pending refund has used up its part. */
export function refundable(order: Ledger, paymentId?: string): number {
  const paid = paidRows(order).filter(({ id }) => !paymentId || id === paymentId)
  const promised = promisedRows(order).filter(({ payment }) => !paymentId || payment === paymentId)
  return Math.max(0, amountOf(paid) - amountOf(promised))
}

/** Credit is no such money: it can go back to its card with nobody's help. */
export function holdsMoney(order: Ledger): boolean {
  return paidRows(order).some((row) => isMoney(row) && refundable(order, String(row.id)) > 0)
}

export function sumsOf(order: Ledger): Sums {
  return {
    amountPaid: amountOf(paidRows(order)),
    amountRefunded: amountOf(rowsIn(order.refunds, 'done')),
    refundDue: Math.max(0, refundable(order) - priceOf(order)),
  }
}

/** The part of `amountRefunded` that lost disputes took, and that the shop never sent. */
export function chargedBack({ refunds }: Ledger): number {
  return amountOf(rowsIn(refunds, 'done').filter(({ chargeback }) => chargeback))
}

/** The total, or nothing for a cancelled order, less what was paid and kept. */
export function balanceOf(order: Ledger): number {
  const { amountPaid, amountRefunded } = sumsOf(order)
  return priceOf(order) - amountPaid + amountRefunded
}

/**
 * What the buyer has yet to pay, were the order to stand. A refund that was made while she owed
 * nothing, as for a scratch, is never asked back. So the rows are read in the order they happened.
 */
export function unpaidPart(order: Ledger): number {
  const changes = (order.changes ?? []).map(({ at, totalBefore, totalAfter }) => ({
    at,
    amount: totalAfter - totalBefore,
  }))
  const events: { at: string; amount: number; isRefund?: true }[] = [
    ...changes,
    ...paidRows(order).map(({ paidAt, amount }) => ({ at: paidAt ?? EPOCH, amount: -amount })),
    ...promisedRows(order).map(
      ({ startedAt, amount }) => ({ at: startedAt, amount, isRefund: true }) as const,
    ),
  ]

  let balance = order.total - amountOf(changes)
  let forgiven = 0
  for (const { amount, isRefund } of events.toSorted((a, b) => timeOf(a.at) - timeOf(b.at))) {
    const isGift = isRefund && balance <= forgiven
    balance += amount
    // A return that is recorded after its refund uses that refund up.
    forgiven = Math.max(0, isGift ? balance : Math.min(forgiven, balance))
  }
  return Math.max(0, balance - forgiven)
}

/** What the buyer is asked for now. */
export function amountDue(order: Ledger): number {
  return order.status === 'cancelled' ? 0 : unpaidPart(order)
}

/** Giving back a second payment, or the price of a return, leaves the order simply paid. */
export function paymentStatusFor(order: Ledger & { paymentStatus: PaymentStatus }): PaymentStatus {
  const { status, paymentStatus, total } = order
  if (paidRows(order).length === 0) return paymentStatus
  const { amountPaid, amountRefunded } = sumsOf(order)
  const kept = amountPaid - amountRefunded

  if (unpaidPart(order) === 0) {
    if (kept <= 0 && amountRefunded > 0) return 'refunded'
    return kept >= total ? 'paid' : 'partly-refunded'
  }
  if (kept > 0) return 'partly-paid'
  if (status === 'cancelled' && paidRows(order).some(isMoney)) return 'refunded'
  return paymentStatus === 'failed' || paymentStatus === 'expired' ? paymentStatus : 'awaiting'
}

/** Of an order that holds too much: its whole total came again, and not some other amount. */
export function isPaidTwice(order: {
  changes?: unknown[] | null
  refundDue: number
  total: number
}): boolean {
  return !order.changes?.length && order.refundDue >= order.total
}

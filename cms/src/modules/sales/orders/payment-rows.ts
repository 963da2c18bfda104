import { amountDue, type PaymentState } from '@vitrina/shared/sales/ledger'
import type { Order } from '../../../payload-types'
import { newId } from '../../../platform/database/ids'
import { orNotFound } from '../../../platform/http/refusal'
import type { Charge } from '../providers/contract/provider'

export type Payment = NonNullable<Order['payments']>[number]
export type Refund = NonNullable<Order['refunds']>[number]

type Paid = Pick<Order, 'payments'>

/** A row's id is also the idempotency key that the provider gets for it. */
export function newRow(): { id: string; startedAt: string } {
  return { id: String(newId()), startedAt: new Date().toISOString() }
}

export function paymentOf(order: Paid, id: Payment['id']): Payment {
  return orNotFound(order.payments?.find((payment) => payment.id === id))
}

export function paymentsIn(order: Paid, ...states: PaymentState[]): Payment[] {
  return (order.payments ?? []).filter(({ state }) => states.includes(state))
}

function withRow<Row extends Payment | Refund>(rows: Row[], row: Row): Row[] {
  const index = rows.findIndex(({ id }) => id === row.id)
  return index < 0 ? [...rows, row] : rows.with(index, row)
}

/** The order's payments, with this one in place of the row that has its id, or else added. */
export function withPayment(order: Paid, payment: Payment): Payment[] {
  return withRow(order.payments ?? [], payment)
}

/** The same for a refund. */
export function withRefund({ refunds }: Pick<Order, 'refunds'>, refund: Refund): Refund[] {
  return withRow(refunds ?? [], refund)
}

/** Of one that a provider took. */
export function chargeOf({ reference, charge, amount }: Payment): Charge {
  return { reference: String(reference), charge: String(charge), amount }
}

export function openDisputes(order: Paid): Payment[] {
  return (order.payments ?? []).filter(
    ({ disputed, disputeOutcome }) => disputed && !disputeOutcome,
  )
}

/** The earlier row that this one may repeat, while both count. */
export function twinOf({ refunds }: Pick<Order, 'refunds'>, refund: Refund): Refund | undefined {
  if (refund.state === 'failed') return undefined
  return refunds?.find(({ id, state }) => id === refund.twin && state !== 'failed')
}

export function isInDoubt(order: Pick<Order, 'payments' | 'refunds'>): boolean {
  const { payments, refunds } = order
  return Boolean(payments?.some(({ doubt }) => doubt) || refunds?.some((row) => twinOf(order, row)))
}

/** Providers' pages that still ask for an amount which is no longer the one due. */
export function staleAttempts(order: Paid & Parameters<typeof amountDue>[0]): Payment[] {
  return paymentsIn(order, 'open').filter(({ amount }) => amount !== amountDue(order))
}

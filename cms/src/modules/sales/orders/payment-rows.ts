import { amountDue, type PaymentState } from '@vitrina/shared/sales/ledger'
import type { Order } from '../../../payload-types'
import { newId } from '../../../platform/database/ids'
import { orNotFound } from '../../../platform/http/refusal'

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

/** The order's payments, with this one in place of the row that has its id, or else added. */
export function withPayment(order: Paid, payment: Payment): Payment[] {
  const payments = order.payments ?? []
  const index = payments.findIndex(({ id }) => id === payment.id)
  return index < 0 ? [...payments, payment] : payments.with(index, payment)
}

/** Providers' pages that still ask for an amount which is no longer the one due. */
export function staleAttempts(order: Paid & Parameters<typeof amountDue>[0]): Payment[] {
  return paymentsIn(order, 'open').filter(({ amount }) => amount !== amountDue(order))
}

import type { PaymentState } from '@vitrina/shared/sales/ledger'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { newId } from '../../../platform/database/ids'
import { orNotFound } from '../../../platform/http/refusal'
import { amendOrder } from '../orders/move-order'
import { withPayment, type Payment } from '../orders/record-payment'

export type Refund = NonNullable<Order['refunds']>[number]

/** A row's id is also the idempotency key that the provider gets for it. */
export function newRow(): { id: string; startedAt: string } {
  return { id: String(newId()), startedAt: new Date().toISOString() }
}

export function paymentOf(order: Order, id: Payment['id']): Payment {
  return orNotFound(order.payments?.find((payment) => payment.id === id))
}

export function paymentsIn(order: Order, ...states: PaymentState[]): Payment[] {
  return (order.payments ?? []).filter(({ state }) => states.includes(state))
}

export function amendPayment(req: PayloadRequest, order: Order, payment: Payment): Promise<Order> {
  return amendOrder(req, order, { payments: withPayment(order, payment) })
}

import {
  isUnpaid,
  type OrderMove,
  type OrderState,
  type OrderStatus,
  type PaymentStatus,
} from './order-states'
import type { PaymentMethod } from './payment-methods'
import { paymentLabel, type RowTender, type Tender } from './tenders'

// What people read of an order, where its stored values alone would mislead.

export type ShownStatus = OrderStatus | 'on-hold' | 'ready'
export type ShownPaymentStatus = PaymentStatus | 'free'

interface Priced {
  total: number
  amountPaid: number
}

/** It is stored as paid, by some method, though no money moved. */
export function isFree({ total, amountPaid }: Priced): boolean {
  return total === 0 && amountPaid === 0
}

/** Nobody prepares an order until it is paid, unless it is to be paid at pickup. */
export function shownStatus(order: OrderState & { readyAt?: unknown }): ShownStatus {
  if (order.status !== 'processing') return order.status
  if (order.readyAt) return 'ready'
  return isUnpaid(order) ? 'on-hold' : 'processing'
}

export function shownPaymentStatus(order: OrderState & Priced): ShownPaymentStatus {
  return isFree(order) ? 'free' : order.paymentStatus
}

/** The message that names how the order is paid. */
export function shownMethod(
  order: Priced & { payment: PaymentMethod; tender?: Tender | null; paidWith?: RowTender | null },
): `payment.${PaymentMethod}` | `tender.${RowTender}` | 'paymentStatus.free' {
  if (isFree(order)) return 'paymentStatus.free'
  return order.paidWith ? `tender.${order.paidWith}` : paymentLabel(order.payment, order.tender)
}

/** Without the payment of nothing that settles a free order. */
export function shownHistory<Event extends { move: OrderMove; amount: number | null }>(order: {
  history: Event[]
}): Event[] {
  return order.history.filter(({ move, amount }) => move !== 'paid' || amount !== 0)
}

/** The message that names a stored status by itself, as in a filter: `processing` is on hold too. */
export function statusChoice(
  status: OrderStatus,
): 'orders.notShipped' | `orderStatus.${OrderStatus}` {
  return status === 'processing' ? 'orders.notShipped' : `orderStatus.${status}`
}

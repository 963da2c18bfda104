import {
  isUnpaid,
  type OrderMove,
  type OrderState,
  type OrderStatus,
  type PaymentStatus,
} from './order-states'
import type { PaymentMethod } from './payment-methods'
import { paymentLabel, type Tender } from './tenders'

// What people read of an order, where its stored values alone would mislead.

export type ShownStatus = OrderStatus | 'on-hold' | 'ready'
export type ShownPaymentStatus = PaymentStatus | 'free'

/** It is stored as paid, by some method, though no money moved. */
export function isFree({ total }: { total: number }): boolean {
  return total === 0
}

/** Nobody prepares an order until it is paid, unless it is to be paid at pickup. */
export function shownStatus(order: OrderState & { readyAt?: unknown }): ShownStatus {
  if (order.status === 'processing' && order.readyAt) return 'ready'
  return isUnpaid(order) ? 'on-hold' : order.status
}

export function shownPaymentStatus(order: OrderState & { total: number }): ShownPaymentStatus {
  return isFree(order) ? 'free' : order.paymentStatus
}

/** The message that names how the order is paid. */
export function shownMethod(order: {
  total: number
  payment: PaymentMethod
  tender?: Tender | null
}): ReturnType<typeof paymentLabel> | 'paymentStatus.free' {
  return isFree(order) ? 'paymentStatus.free' : paymentLabel(order.payment, order.tender)
}

export function shownHistory<Event extends { move: OrderMove }>(order: {
  total: number
  history: Event[]
}): Event[] {
  return order.history.filter(({ move }) => move !== 'paid' || !isFree(order))
}

/** The message that names a stored status by itself, as in a filter: `processing` is on hold too. */
export function statusChoice(
  status: OrderStatus,
): 'orders.notShipped' | `orderStatus.${OrderStatus}` {
  return status === 'processing' ? 'orders.notShipped' : `orderStatus.${status}`
}

import { toPesos } from '@vitrina/shared/platform/pesos'
import type { AcceptedPayment } from '@vitrina/shared/sales/action-schemas'
import type { Doubt } from '@vitrina/shared/sales/ledger'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { Refusal } from '../../../platform/http/refusal'
import { amendPayment, moveOrder } from '../orders/move-order'
import { paymentOf, withPayment, type Payment } from '../orders/payment-rows'
import { recordPayment } from '../orders/record-payment'
import type { PaymentReport } from '../providers/contract/provider'

const MAX_REPORTED = 100

export interface Doubted {
  doubt: Doubt
  reported: string
}

/** What of a report can't be taken as it stands. A failure is in doubt only if an owner counted its money. */
export function doubtIn(order: Order, payment: Payment, report: PaymentReport): Doubted | null {
  const { state, amount, currency, unknown, declined } = report
  const isOver = state === 'closed' || state === 'failed'
  const wasAccepted = payment.state === 'paid' && payment.reported
  if (wasAccepted && (isOver || (state === 'open' && declined)))
    return { doubt: 'status', reported: isOver ? state : 'declined' }
  if (isOver) return null
  if (amount !== payment.amount || currency !== order.currency)
    return { doubt: 'amount', reported: `${toPesos(amount)} ${currency}`.slice(0, MAX_REPORTED) }
  return unknown === undefined
    ? null
    : { doubt: 'status', reported: unknown.slice(0, MAX_REPORTED) }
}

/**
 * Inside `withOrder`. Flags each doubt once. While money may have moved, the attempt is pending:
 * its stock is held, and the buyer is asked for no more.
 */
export async function raiseDoubt(
  req: PayloadRequest,
  order: Order,
  found: Payment,
  { state, amount, currency, charge }: PaymentReport,
  doubted: Doubted,
): Promise<Order> {
  const mustHold = found.state === 'open' && state !== 'open'
  if (found.reported === doubted.reported && !mustHold) return order
  const payment: Payment = {
    ...found,
    ...doubted,
    charge: charge ?? found.charge,
    reportedAmount: currency === order.currency ? amount : null,
    ...(mustHold && { state: 'pending' }),
  }
  if (found.reported === doubted.reported && found.doubt) return amendPayment(req, order, payment)
  const changes = { payments: withPayment(order, payment) }
  return moveOrder(req, order, 'doubted', { note: doubted.reported, changes })
}

/** Inside `withOrder`. A wrong amount is not put right by an attempt that is merely gone. */
export async function dropDoubt(
  req: PayloadRequest,
  order: Order,
  payment: Payment,
  { state }: PaymentReport,
): Promise<Order> {
  const isOver = payment.doubt === 'status' || (payment.doubt === 'amount' && state === 'paid')
  if (!isOver) return order
  const released = payment.state === 'pending' && state === 'open' && { state }
  return amendPayment(req, order, { ...payment, ...released, doubt: null, reported: null })
}

/** Inside `withOrder`. An owner saw the money at the provider, so it is that same payment and no second one. */
export function acceptPayment(
  req: PayloadRequest,
  order: Order,
  { payment: id, amount, note }: AcceptedPayment,
): Promise<Order> {
  const payment = paymentOf(order, id)
  if (!payment.doubt || payment.state === 'paid') throw new Refusal('not_allowed')
  return recordPayment(req, order, { ...payment, amount, doubt: null }, { note })
}

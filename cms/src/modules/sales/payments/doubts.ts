import { toPesos } from '@vitrina/shared/platform/pesos'
import type { Doubt } from '@vitrina/shared/sales/ledger'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { amendPayment, moveOrder } from '../orders/move-order'
import { withPayment, type Payment } from '../orders/payment-rows'
import type { PaymentReport } from '../providers/contract/provider'

const MAX_REPORTED = 100

export interface Doubted {
  doubt: Doubt
  reported: string
}

/** What of a report can't be taken as it stands. Nothing, for an attempt that took no money. */
export function doubtIn(order: Order, payment: Payment, report: PaymentReport): Doubted | null {
  const { state, amount, currency, unknown } = report
  if (state === 'closed' || state === 'failed') return null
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
  { state }: PaymentReport,
  doubted: Doubted,
): Promise<Order> {
  const mustHold = found.state === 'open' && state !== 'open'
  if (found.reported === doubted.reported && !mustHold) return order
  const payment: Payment = { ...found, ...doubted, ...(mustHold && { state: 'pending' }) }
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

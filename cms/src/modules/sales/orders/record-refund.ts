import { refundable } from '@vitrina/shared/sales/ledger'
import { splitRefund } from '@vitrina/shared/sales/split-refund'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { invalidField, Refusal } from '../../../platform/http/refusal'
import { issueCard, moveCredit } from '../gift-cards/card-ledger'
import { staffName } from '../names/staff-name'
import { amendOrder, moveOrder, type MoveDetails } from './move-order'
import { newRow, paymentsIn, withRefund, type Payment, type Refund } from './payment-rows'

// Each runs inside `withOrder`.

export interface RefundPart {
  payment: Payment
  amount: number
}

type Telling = Pick<MoveDetails, 'isQuiet'>

/** Saves the row, and writes the history if it is decided. */
export function recordRefund(
  req: PayloadRequest,
  order: Order,
  refund: Refund,
  telling?: Telling,
): Promise<Order> {
  const changes = { refunds: withRefund(order, refund) }
  if (refund.state === 'pending') return amendOrder(req, order, changes)
  const { amount, note, by, tender } = refund
  const done = tender === 'credit' ? 'credited' : 'refunded'
  const move = refund.state === 'done' ? done : 'refund-failed'
  return moveOrder(req, order, move, { amount, note, by, tender, changes, ...telling })
}

async function newCredit(req: PayloadRequest, order: Order, amount: number): Promise<string> {
  const { number, currency } = order
  const terms = { amount, currency, order: number }
  const cause = { reason: 'issued', order: number } as const
  return String((await issueCard(req, { ...terms, kind: 'credit' }, cause))._id)
}

/**
 * A refund that needs no provider. What a card paid goes back onto it here, or onto a new one if
 * that was cancelled. Staff return anything else themselves.
 */
export async function refundByHand(
  req: PayloadRequest,
  order: Order,
  { payment, amount }: RefundPart,
  { tender, ...details }: Pick<Refund, 'key' | 'note' | 'tender' | 'outsideTill'> = {},
): Promise<Refund> {
  const refund = { ...newRow(), ...details, payment: String(payment.id), amount }
  const done = { ...refund, state: 'done', manual: true, by: staffName(req) } as const
  const card = payment.giftCard
  if (!card) return { ...done, tender: tender ?? payment.tender }

  const isBack = await moveCredit(req, card, amount, { reason: 'returned', order: order.number })
  return {
    ...done,
    tender: 'credit',
    giftCard: isBack ? card : await newCredit(req, order, amount),
  }
}

/** All that is left of these payments, by hand. The email that closes the order tells of it. */
export async function returnPayments(
  req: PayloadRequest,
  found: Order,
  payments: Payment[],
): Promise<Order> {
  let order = found
  for (const payment of payments) {
    const amount = refundable(order, String(payment.id))
    if (amount === 0) continue
    const refund = await refundByHand(req, order, { payment, amount })
    order = await recordRefund(req, order, refund, { isQuiet: true })
  }
  return order
}

export function returnCredit(req: PayloadRequest, order: Order): Promise<Order> {
  const byCards = paymentsIn(order, 'paid').filter(({ giftCard }) => giftCard)
  return returnPayments(req, order, byCards)
}

/** One new card in place of a refund. It is only for what the shop owes, so staff may give it. */
export async function giveCredit(
  req: PayloadRequest,
  order: Order,
  { amount = order.refundDue, note }: { amount?: number; note?: string | null },
): Promise<Order> {
  if (order.refundDue === 0) throw new Refusal('not_allowed')
  if (amount > order.refundDue) throw invalidField('amount', 'orderProblem.credit')

  const giftCard = await newCredit(req, order, amount)
  const rows = splitRefund(order, amount).map(({ payment, amount }): Refund => ({
    ...newRow(),
    ...{ payment: String(payment.id), amount, state: 'done', manual: true },
    ...{ tender: 'credit', giftCard, by: staffName(req), note },
  }))
  const changes = { refunds: [...(order.refunds ?? []), ...rows] }
  return moveOrder(req, order, 'credited', { amount, note, tender: 'credit', changes })
}

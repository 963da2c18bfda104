import { dayIn, todayIn } from '@vitrina/shared/platform/shop-days'
import type { StaffPaymentRequest } from '@vitrina/shared/sales/action-schemas'
import { needsAddress } from '@vitrina/shared/sales/delivery'
import { amountDue, holdsMoney, refundable, unpaidPart } from '@vitrina/shared/sales/ledger'
import { allowsMove, takesPayment } from '@vitrina/shared/sales/order-states'
import {
  isConfirmedByStaff,
  methodByHand,
  type PaymentMethod,
} from '@vitrina/shared/sales/payment-methods'
import { METHOD_OF_TENDER } from '@vitrina/shared/sales/tenders'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { invalidField, Refusal } from '../../../platform/http/refusal'
import { readSettings } from '../../settings/read-settings'
import { cardRefusal, findSpendable, moveCredit, type Credit } from '../gift-cards/card-ledger'
import { reopenOrder } from './cancel-order'
import { laterOf, layawayDeadline, ownDeadline, withADayLeft } from './deadlines'
import { moveOrder, type Changes, type MoveDetails } from './move-order'
import { newRow, paymentOf, paymentsIn, withPayment, type Payment } from './payment-rows'

// Each runs inside `withOrder`.

type Details = Pick<MoveDetails, 'note' | 'isQuiet' | 'changes'>

/** A first deposit gives the order an apartado's time, unless it has a date of its own. */
async function holdForDeposit(req: PayloadRequest, before: Order, after: Order): Promise<Changes> {
  if (holdsMoney(before) || !holdsMoney(after) || before.hasOwnDeadline) return {}
  return { payBy: laterOf(before.payBy, layawayDeadline(await readSettings(req))), shortHold: null }
}

/** An order that has just been settled is filed under its largest payment. */
function fileUnderPayment(before: Order, after: Order): Changes {
  const [largest] = paymentsIn(after, 'paid').toSorted((one, other) => other.amount - one.amount)
  const wasSettled = before.amountPaid > 0 && unpaidPart(before) === 0
  if (!largest || wasSettled) return {}
  const { method, tender = null, giftCard } = largest
  // Cash for a parcel is no "pay at pickup".
  const namesMethod = !giftCard && (method !== 'in-store' || !needsAddress(after.delivery))
  return { paidWith: tender, ...(namesMethod && { payment: method }) }
}

/**
 * Once for each payment, whatever its amount. Money for a cancelled order takes the stock again if
 * it is there. If not, or if it is more than was due, it shows as a refund that is due.
 */
export async function recordPayment(
  req: PayloadRequest,
  found: Order,
  payment: Payment,
  details: Details = {},
): Promise<Order> {
  if (found.payments?.some(({ id, state }) => id === payment.id && state === 'paid')) return found

  const order = allowsMove(found, 'reopened') ? await reopenOrder(req, found) : found
  const paidAt = new Date().toISOString()
  const payments = withPayment(order, { ...payment, state: 'paid', paidAt })
  const after = { ...order, payments }
  const follows =
    unpaidPart(after) > 0 ? await holdForDeposit(req, order, after) : fileUnderPayment(order, after)
  const changes = { payments, ...follows, ...details.changes }
  const { amount, tender } = payment
  return moveOrder(req, order, 'paid', { ...details, amount, tender, changes })
}

/** It can't be a provider's, since only providers confirm those. */
function staffMethodOf({ payment, earlierMethod, delivery }: Order): PaymentMethod {
  return isConfirmedByStaff(payment) ? payment : (earlierMethod ?? methodByHand(delivery))
}

/** Takes exactly `amount` from the card, or refuses. */
export async function payWithCredit(
  req: PayloadRequest,
  order: Order,
  { card, amount }: Credit,
  details?: Details,
): Promise<Order> {
  if (!(await moveCredit(req, card._id, -amount, { reason: 'spent', order: order.number })))
    throw cardRefusal('giftCard.short')
  const payment = { ...newRow(), method: staffMethodOf(order), amount, state: 'paid' } as const
  const credit = { tender: 'credit', giftCard: String(card._id) } as const
  return recordPayment(req, order, { ...payment, ...credit }, details)
}

/** Staff saw the money themselves: all that is unpaid, or a part. */
export async function markPaid(
  req: PayloadRequest,
  order: Order,
  { amount, tender, giftCard, payBy, seenPaid, note }: StaffPaymentRequest = {},
  { isQuiet, cashReceived }: Pick<Details, 'isQuiet'> & Pick<Payment, 'cashReceived'> = {},
): Promise<Order> {
  if (!takesPayment(order)) throw new Refusal('not_allowed')
  if (seenPaid !== undefined && seenPaid !== order.amountPaid) throw new Refusal('edited_meanwhile')
  const unpaid = unpaidPart(order)
  if (amount && amount > unpaid) throw invalidField('amount', 'orderProblem.overpaid')
  const deadline = payBy && ownDeadline(payBy, await readSettings(req))

  if (giftCard) {
    const card = await findSpendable(req, giftCard, order.currency)
    const part = { card, amount: amount ?? Math.min(card.balance, unpaid) }
    return payWithCredit(req, order, part, { note, changes: { ...deadline } })
  }
  const method = tender && tender !== 'credit' ? METHOD_OF_TENDER[tender] : staffMethodOf(order)
  // A seller named the tender when the sale was recorded.
  const named = order.tender && METHOD_OF_TENDER[order.tender] === method ? order.tender : null
  const payment = { ...newRow(), method, tender: tender ?? named, amount: amount ?? unpaid }
  const changes = { ...deadline, receiptAt: null }
  return recordPayment(
    req,
    order,
    { ...payment, cashReceived, state: 'paid' },
    { note, changes, isQuiet },
  )
}

/** Money that staff recorded today. An earlier day's has been counted, and takes a refund. */
export function mayBeUndone(order: Order, payment: Payment, timeZone: string): boolean {
  const { id, method, amount, giftCard, paidAt } = payment
  const isToday = Boolean(paidAt) && dayIn(timeZone, new Date(String(paidAt))) === todayIn(timeZone)
  const isWhole = amount > 0 && refundable(order, String(id)) === amount
  return (
    isConfirmedByStaff(method) &&
    !giftCard &&
    isToday &&
    isWhole &&
    allowsMove(order, 'payment-undone')
  )
}

/** It never came, or not in that amount. Its row stays, and no longer counts. */
export async function undoPayment(
  req: PayloadRequest,
  order: Order,
  { payment: id, note }: { payment: string; note?: string | null },
): Promise<Order> {
  const payment = paymentOf(order, id)
  if (!mayBeUndone(order, payment, (await readSettings(req)).timeZone))
    throw new Refusal('not_allowed')
  const payments = withPayment(order, { ...payment, state: 'closed' })
  const changes = { payments, paidWith: null, payBy: withADayLeft(order.payBy) }
  return moveOrder(req, order, 'payment-undone', { amount: payment.amount, note, changes })
}

/** Nothing is to be paid for it, so it waits for nobody. */
export function settleIfFree(req: PayloadRequest, order: Order): Promise<Order> | Order {
  const isFree = takesPayment(order) && amountDue(order) === 0 && order.lines.length > 0
  return isFree ? markPaid(req, order) : order
}

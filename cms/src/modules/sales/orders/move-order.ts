import { can } from '@vitrina/shared/people/roles'
import { holdsMoney, paymentStatusFor, sumsOf, type Sums } from '@vitrina/shared/sales/ledger'
import {
  allowsMove,
  isUnpaid,
  ORDER_MOVES,
  UNSETTLING_MOVES,
  type OrderMove,
} from '@vitrina/shared/sales/order-states'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { logActivity } from '../../../platform/activity/activity-log'
import { inTransaction } from '../../../platform/database/transaction'
import { Refusal } from '../../../platform/http/refusal'
import { bookOrder } from '../books/keep-books'
import { announceOrder } from '../emails/announce-order'
import { staffName } from '../names/staff-name'
import { reminderTime } from './deadlines'
import { findOrderByNumber } from './find-order'
import { nextCheck } from './next-check'
import { isInDoubt, withPayment, type Payment } from './payment-rows'
import { pushOrder } from './push-order'

/** What `save` works out is no caller's to set. */
export type Changes = Partial<Omit<Order, keyof Derived | 'status' | 'history'>>
type Derived = Sums & Pick<Order, 'paymentStatus' | 'checkAfter' | 'neverExpires' | 'inDoubt'>
type Event = NonNullable<Order['history']>[number]

export interface MoveDetails extends Pick<Event, 'amount' | 'note' | 'by' | 'tender' | 'was'> {
  changes?: Changes
  /** It is a step of something that another email tells. */
  isQuiet?: boolean
}

/** Runs `work` on the order as it is now. Two changes to one order conflict, and so take turns. */
export function withOrder<Result>(
  req: PayloadRequest,
  number: number,
  work: (req: PayloadRequest, order: Order) => Promise<Result>,
): Promise<Result> {
  return inTransaction(req, async (req) => work(req, await findOrderByNumber(req, number)))
}

export function historyEntry(req: PayloadRequest, move: OrderMove): Event {
  return { move, at: new Date().toISOString(), by: staffName(req) }
}

function derive(order: Order): Derived {
  const paymentStatus = paymentStatusFor(order)
  const isKept = holdsMoney(order) || order.status !== 'processing'
  const neverExpires = isKept && isUnpaid({ ...order, paymentStatus })
  // Left out of most orders, and so of its index.
  const doubt = (isInDoubt(order) || order.inDoubt) && { inDoubt: isInDoubt(order) }
  return { ...sumsOf(order), ...doubt, paymentStatus, neverExpires, checkAfter: nextCheck(order) }
}

/** One for each deadline of an order that never expires. */
function nextReminder(before: Order, after: Order): Order['remindAt'] {
  if (!after.neverExpires) return null
  const isPlanned = before.neverExpires && before.payBy === after.payBy
  return isPlanned ? after.remindAt : reminderTime(after.payBy)
}

/** The order as it would be, with nothing written. */
export function projectOrder(order: Order, changes: Changes): Order {
  return { ...order, ...changes, ...derive({ ...order, ...changes }) }
}

async function save(req: PayloadRequest, order: Order, changes: Partial<Order>): Promise<Order> {
  const derived = derive({ ...order, ...changes })
  const after = { ...order, ...changes, ...derived }
  const data = {
    ...changes,
    ...derived,
    remindAt: nextReminder(order, after),
    ...(!isUnpaid(after) && { receiptAt: null }),
    ...(after.status !== 'processing' && { awaitsBuyer: null }),
    ...(after.status === 'cancelled' && { replacementSince: null }),
  }
  const saved = await req.payload.update({
    collection: 'orders',
    id: order.id,
    data,
    depth: 0,
    req,
  })
  await bookOrder(req, order, saved)
  return saved
}

/** For bookkeeping that is no event, such as a provider's reference or a refund's promise. */
export function amendOrder(req: PayloadRequest, order: Order, changes: Changes): Promise<Order> {
  return save(req, order, changes)
}

/** The one way that an order's state changes: by the table, into its history, with its news. */
export async function moveOrder(
  req: PayloadRequest,
  order: Order,
  move: OrderMove,
  details: MoveDetails = {},
): Promise<Order> {
  if (!allowsMove(order, move)) throw new Refusal('not_allowed')

  const { changes, isQuiet, ...facts } = details
  const history = [...(order.history ?? []), { ...historyEntry(req, move), ...facts }]
  const unsettled = UNSETTLING_MOVES.includes(move) && { resolved: false }
  const moved = await save(req, order, {
    ...changes,
    ...unsettled,
    ...ORDER_MOVES[move].to,
    history,
  })
  if (!isQuiet) {
    await announceOrder(req, moved, move)
    await pushOrder(req, moved, move)
  }
  if (can(req.user, 'sales')) {
    const done = { what: move, to: facts.amount ?? null }
    await logActivity(req, { kind: 'order', subject: String(order.number), changes: [done] })
  }
  return moved
}

export function amendPayment(req: PayloadRequest, order: Order, payment: Payment): Promise<Order> {
  return amendOrder(req, order, { payments: withPayment(order, payment) })
}

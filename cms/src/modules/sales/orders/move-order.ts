import { can } from '@vitrina/shared/people/roles'
import { balanceOf, paymentStatusFor } from '@vitrina/shared/sales/ledger'
import {
  allowsMove,
  ORDER_MOVES,
  UNSETTLING_MOVES,
  type OrderMove,
} from '@vitrina/shared/sales/order-states'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { logActivity } from '../../../platform/activity/activity-log'
import { inTransaction } from '../../../platform/database/transaction'
import { Refusal } from '../../../platform/http/refusal'
import { announceOrder } from '../emails/announce-order'
import { findOrderByNumber } from './find-order'
import { nextCheck } from './next-check'

type Changes = Partial<
  Pick<
    Order,
    | 'payments'
    | 'refunds'
    | 'payment'
    | 'payBy'
    | 'shipment'
    | 'readyAt'
    | 'deliveredAt'
    | 'disputed'
    | 'resolved'
    | 'channel'
  >
>
type Event = NonNullable<Order['history']>[number]

interface MoveDetails extends Pick<Event, 'amount' | 'note' | 'by'> {
  changes?: Changes
}

/** Runs `work` on the order as it is now. Two changes to one order conflict, and so take turns. */
export function withOrder<Result>(
  req: PayloadRequest,
  number: number,
  work: (req: PayloadRequest, order: Order) => Promise<Result>,
): Promise<Result> {
  return inTransaction(req, async (req) => work(req, await findOrderByNumber(req, number)))
}

export function historyEntry({ user }: PayloadRequest, move: OrderMove): Event {
  return {
    move,
    at: new Date().toISOString(),
    by: user && can(user, 'sales') ? user.name || user.email : null,
  }
}

function save(req: PayloadRequest, order: Order, changes: Partial<Order>): Promise<Order> {
  const changed = { ...order, ...changes }
  const paymentStatus = paymentStatusFor(changed) ?? changed.paymentStatus
  const checkAfter = nextCheck({ ...changed, paymentStatus })
  const data = { ...changes, ...balanceOf(changed), paymentStatus, checkAfter }
  return req.payload.update({ collection: 'orders', id: order.id, data, depth: 0, req })
}

/** For bookkeeping that is no event, such as a provider's reference or a refund's promise. */
export function amendOrder(req: PayloadRequest, order: Order, changes: Changes): Promise<Order> {
  return save(req, order, changes)
}

/** The one way that an order's state changes: by the table, into its history, with its emails. */
export async function moveOrder(
  req: PayloadRequest,
  order: Order,
  move: OrderMove,
  details: MoveDetails = {},
): Promise<Order> {
  if (!allowsMove(order, move)) throw new Refusal('not_allowed')

  const { changes, ...facts } = details
  const history = [...(order.history ?? []), { ...historyEntry(req, move), ...facts }]
  const unsettled = UNSETTLING_MOVES.includes(move) && { resolved: false }
  const moved = await save(req, order, {
    ...changes,
    ...unsettled,
    ...ORDER_MOVES[move].to,
    history,
  })
  await announceOrder(req, moved)
  if (can(req.user, 'sales')) {
    const done = { what: move, to: facts.amount ?? null }
    await logActivity(req, { kind: 'order', subject: String(order.number), changes: [done] })
  }
  return moved
}

export function deliverOrder(req: PayloadRequest, order: Order): Promise<Order> {
  return moveOrder(req, order, 'delivered', { changes: { deliveredAt: new Date().toISOString() } })
}

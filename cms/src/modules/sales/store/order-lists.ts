import { identifier } from '@vitrina/shared/platform/field-schemas'
import type { Page } from '@vitrina/shared/platform/page'
import { endOfDay, startOfDay } from '@vitrina/shared/platform/shop-days'
import { CHANNELS } from '@vitrina/shared/sales/channels'
import { ACTIVE_RETURN_STATES } from '@vitrina/shared/sales/order-changes'
import { ORDER_NEEDS, type OrderNeed } from '@vitrina/shared/sales/order-needs'
import {
  ORDER_STATUSES,
  PAYMENT_STATUSES,
  SETTLED,
  STANDING,
  UNPAID,
} from '@vitrina/shared/sales/order-states'
import {
  isConfirmedByStaff,
  PAYMENT_METHODS,
  type PaymentMethod,
} from '@vitrina/shared/sales/payment-methods'
import type { Till } from '@vitrina/shared/sales/tills'
import type { Collection, Document, Filter } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { z } from 'zod'
import { collection, findPage, sessionOf } from '../../../platform/database/driver'
import { toId } from '../../../platform/database/ids'
import type { Paging } from '../../../platform/database/paging'
import { searchPage } from '../../../platform/database/search-page'
import { customerIdSchema } from '../../people/customers/customer-schemas'
import { matchingOrder, orderNumberIn } from './order-search'
import type { StoredOrder } from './orders'

const orders = (payload: Payload): Collection<StoredOrder> => collection(payload, 'orders')

const CONFIRMED_BY_STAFF = PAYMENT_METHODS.filter(isConfirmedByStaff)

const OWING = { status: { $in: STANDING }, paymentStatus: { $in: UNPAID } }

const REFUND_DUE = { refundDue: { $gt: 0 } }
const UNRESOLVED = { resolved: { $ne: true } }

/** The orders that wait for someone on the team. */
const NEEDS_FILTERS: Record<OrderNeed, () => Filter<Document>> = {
  confirm: () => ({
    ...OWING,
    awaitsBuyer: { $ne: true },
    $or: [
      { receiptAt: { $ne: null } },
      { neverExpires: { $ne: true }, payment: { $in: CONFIRMED_BY_STAFF } },
      { neverExpires: { $ne: true }, earlierMethod: { $ne: null } },
    ],
  }),
  ship: () => ({
    paymentStatus: { $in: SETTLED },
    $or: [{ status: 'processing' }, { replacementSince: { $type: 'date' } }],
  }),
  attention: () => ({
    $or: [
      REFUND_DUE,
      { disputed: true },
      { inDoubt: true },
      { ...OWING, neverExpires: true, payBy: { $lte: new Date() } },
    ],
    ...UNRESOLVED,
  }),
  collect: () => ({ ...OWING, neverExpires: true }),
  returns: () => ({
    'returnRequests.state': { $in: ACTIVE_RETURN_STATES },
    status: { $ne: 'cancelled' },
  }),
  invoice: () => ({
    invoiceDue: true,
    status: { $ne: 'cancelled' },
    paymentStatus: { $in: SETTLED },
  }),
}

export const orderFilterSchema = z
  .object({
    q: identifier(),
    status: z.enum(ORDER_STATUSES),
    paymentStatus: z.enum(PAYMENT_STATUSES),
    payment: z.enum(PAYMENT_METHODS),
    channel: z.enum(CHANNELS),
    needs: z.enum(ORDER_NEEDS),
    customer: customerIdSchema,
    from: z.iso.date(),
    to: z.iso.date(),
  })
  .partial()

export type OrderFilter = z.infer<typeof orderFilterSchema>

/** `from` and `to` are whole days on the shop's clock, both included. */
function orderConditions(filter: OrderFilter, timeZone: string): Document {
  const { q, status, paymentStatus, payment, channel, needs, customer, from, to } = filter
  const conditions = [
    q && matchingOrder(q),
    status && { status },
    paymentStatus && { paymentStatus },
    payment && { payment },
    channel && { channel },
    needs && NEEDS_FILTERS[needs](),
    customer && { customer: toId(customer) },
    from && { createdAt: { $gte: startOfDay(from, timeZone) } },
    to && { createdAt: { $lt: endOfDay(to, timeZone) } },
  ].filter(Boolean)
  return conditions.length > 0 ? { $and: conditions } : {}
}

/** What comes first in a list of things to do: a receipt, or the nearest date. */
const MOST_PRESSING: Partial<Record<OrderNeed, Record<string, 1 | -1>>> = {
  confirm: { receiptAt: -1 },
  collect: { payBy: 1 },
}

/** Newest first, after the order whose number was searched for and the most pressing. */
export function pageOrders(
  payload: Payload,
  query: OrderFilter & Paging,
  timeZone: string,
): Promise<Page<StoredOrder>> {
  const filter = orderConditions(query, timeZone)
  const first = query.needs && MOST_PRESSING[query.needs]
  const sort = { ...first, createdAt: -1, number: -1 } as const
  if (!query.q) return findPage(orders(payload), filter, sort, query)

  const number = orderNumberIn(query.q)
  if (number === null) return searchPage(orders(payload), { filter, sort }, query)
  const ranks = { isExact: { $eq: ['$number', number] } }
  return searchPage(orders(payload), { filter, ranks, sort: { isExact: -1, ...sort } }, query)
}

/** Oldest first, without their lines and payments, and read only as fast as they are asked for. */
export async function* streamOrders(
  payload: Payload,
  filter: OrderFilter,
  timeZone: string,
): AsyncGenerator<StoredOrder> {
  const options = { projection: { lines: 0, payments: 0 }, batchSize: 200 }
  yield* orders(payload)
    .find(orderConditions(filter, timeZone), options)
    .sort({ createdAt: 1, number: 1 })
}

export function countOrdersNeeding(payload: Payload, need: OrderNeed): Promise<number> {
  return collection(payload, 'orders').countDocuments(NEEDS_FILTERS[need]())
}

/** Those that wait for a provider to decide on a payment by one of these methods, or on its refund. */
export function findUndecided(payload: Payload, methods: PaymentMethod[]): Promise<number[]> {
  const undecided = { state: { $in: ['open', 'pending', 'paid'] }, reference: { $ne: null } }
  return collection(payload, 'orders').distinct('number', {
    checkAfter: { $type: 'date' },
    payments: { $elemMatch: { ...undecided, method: { $in: methods } } },
  })
}

/** Of money that staff took, in the orders that have changed since then. */
export async function findRefundsDue(
  req: PayloadRequest,
  since: Date,
): Promise<Till['refundsDue']> {
  const isDue = { ...REFUND_DUE, ...UNRESOLVED, updatedAt: { $gte: since } }
  const payments = { $elemMatch: { state: 'paid', method: { $in: CONFIRMED_BY_STAFF } } }
  const options = { ...sessionOf(req), projection: { number: 1, refundDue: 1 } }
  const found = await collection(req.payload, 'orders')
    .find<Pick<StoredOrder, 'number' | 'refundDue'>>({ ...isDue, payments }, options)
    .toArray()
  return found
    .map(({ number, refundDue }) => ({ order: number, amount: refundDue }))
    .sort((a, b) => a.order - b.order)
}

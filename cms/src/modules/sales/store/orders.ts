import { identifier } from '@vitrina/shared/platform/field-schemas'
import { endOfDay, startOfDay } from '@vitrina/shared/platform/shop-days'
import { ORDER_NEEDS, type OrderNeed } from '@vitrina/shared/sales/order-needs'
import {
  ORDER_MOVES,
  ORDER_STATUSES,
  PAYMENT_STATUSES,
  UNPAID,
} from '@vitrina/shared/sales/order-states'
import { isConfirmedByStaff, PAYMENT_METHODS } from '@vitrina/shared/sales/payment-methods'
import type { Collection, Document, Filter } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { z } from 'zod'
import type { Order } from '../../../payload-types'
import { collection, durably, findPage, sessionOf } from '../../../platform/database/driver'
import { toId, type Id } from '../../../platform/database/ids'
import { pageOf, toSkip, type Page, type Paging } from '../../../platform/database/paging'
import { customerIdSchema } from '../../people/customers/customer-schemas'
import { matchingOrder, orderNumberIn } from './order-search'

/** As MongoDB holds it, with the dates that lists read. */
export interface StoredOrder extends Omit<Order, 'id' | 'customer' | 'createdAt' | 'history'> {
  customer?: Id | null
  createdAt: Date
  history?: { move: NonNullable<Order['history']>[number]['move']; at: Date }[]
}

const orders = (payload: Payload): Collection<StoredOrder> => collection(payload, 'orders')

const CONFIRMED_BY_STAFF = PAYMENT_METHODS.filter(isConfirmedByStaff)

/** The orders that wait for someone on the team. */
const NEEDS_FILTERS: Record<OrderNeed, Filter<Document>> = {
  confirm: {
    status: 'processing',
    paymentStatus: { $in: UNPAID },
    payment: { $in: CONFIRMED_BY_STAFF },
  },
  ship: { status: 'processing', paymentStatus: { $in: ORDER_MOVES.shipped.from.paymentStatus } },
  attention: { $or: [{ refundDue: { $gt: 0 } }, { disputed: true }], resolved: { $ne: true } },
}

export const orderFilterSchema = z
  .object({
    q: identifier(),
    status: z.enum(ORDER_STATUSES),
    paymentStatus: z.enum(PAYMENT_STATUSES),
    payment: z.enum(PAYMENT_METHODS),
    needs: z.enum(ORDER_NEEDS),
    customer: customerIdSchema,
    from: z.iso.date(),
    to: z.iso.date(),
  })
  .partial()

export type OrderFilter = z.infer<typeof orderFilterSchema>

/** `from` and `to` are whole days on the shop's clock, both included. */
function orderConditions(filter: OrderFilter, timeZone: string): Document {
  const { q, status, paymentStatus, payment, needs, customer, from, to } = filter
  const conditions = [
    q && matchingOrder(q),
    status && { status },
    paymentStatus && { paymentStatus },
    payment && { payment },
    needs && NEEDS_FILTERS[needs],
    customer && { customer: toId(customer) },
    from && { createdAt: { $gte: startOfDay(from, timeZone) } },
    to && { createdAt: { $lt: endOfDay(to, timeZone) } },
  ].filter(Boolean)
  return conditions.length > 0 ? { $and: conditions } : {}
}

/** Short-lived rows, written only so that one buyer's simultaneous orders conflict and take turns. */
const buyerTurns = (payload: Payload): Collection<{ _id: string; at: Date; turn: number }> =>
  collection(payload, 'buyer-turns')

export async function createOrderIndexes(payload: Payload): Promise<void> {
  await orders(payload).createIndex({ payment: 1, createdAt: -1, number: -1 })
  await buyerTurns(payload).createIndex({ at: 1 }, { expireAfterSeconds: 60 * 60 })
}

/** Newest first, after the order whose number was searched for. */
export async function pageOrders(
  payload: Payload,
  query: OrderFilter & Paging,
  timeZone: string,
): Promise<Page<StoredOrder>> {
  const conditions = orderConditions(query, timeZone)
  const newestFirst = { createdAt: -1, number: -1 } as const
  const number = orderNumberIn(query.q ?? '')
  if (number === null) return findPage(orders(payload), conditions, newestFirst, query)

  const [items, total] = await Promise.all([
    orders(payload)
      .aggregate<StoredOrder>([
        { $match: conditions },
        { $set: { isExact: { $eq: ['$number', number] } } },
        { $sort: { isExact: -1, ...newestFirst } },
        { $skip: toSkip(query) },
        { $limit: query.limit },
      ])
      .toArray(),
    orders(payload).countDocuments(conditions),
  ])
  return pageOf(items, total, query)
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
  return collection(payload, 'orders').countDocuments(NEEDS_FILTERS[need])
}

/** Only one that no failover can undo. */
export function findOrderByKey(
  req: PayloadRequest,
  idempotencyKey: string,
): Promise<StoredOrder | null> {
  return orders(req.payload).findOne({ idempotencyKey }, durably(req))
}

/** Makes the transaction conflict with any other of the same buyer. */
export async function takeBuyerTurn(req: PayloadRequest, buyer: string): Promise<void> {
  await buyerTurns(req.payload).updateOne(
    { _id: buyer },
    { $set: { at: new Date() }, $inc: { turn: 1 } },
    { ...sessionOf(req), upsert: true },
  )
}

/** Those that aren't cancelled. */
export function countOrdersWithCode(
  req: PayloadRequest,
  customer: string,
  discountId: string,
): Promise<number> {
  const filter = { customer: toId(customer), discountId, status: { $ne: 'cancelled' as const } }
  // A customer has few orders, and a code may have thousands.
  return orders(req.payload).countDocuments(filter, { ...sessionOf(req), hint: { customer: 1 } })
}

/** Unless the order needs no check any more. */
export async function postponeCheck(
  payload: Payload,
  number: number,
  checkAfter: Date,
): Promise<void> {
  await collection(payload, 'orders').updateOne(
    { number, checkAfter: { $ne: null } },
    { $set: { checkAfter } },
  )
}

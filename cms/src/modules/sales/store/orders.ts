import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { collection, durably, sessionOf } from '../../../platform/database/driver'
import { toId, type Id } from '../../../platform/database/ids'
import type { Refiling } from '../../people/customers/merge-customers'

/** As MongoDB holds it, with the dates that lists read. */
export interface StoredOrder extends Omit<
  Order,
  'id' | 'customer' | 'createdAt' | 'readyAt' | 'history'
> {
  customer?: Id | null
  createdAt: Date
  readyAt?: Date | null
  history?: { move: NonNullable<Order['history']>[number]['move']; at: Date }[]
}

const orders = (payload: Payload): Collection<StoredOrder> => collection(payload, 'orders')

/** Short-lived rows, written only so that one buyer's simultaneous orders conflict and take turns. */
const buyerTurns = (payload: Payload): Collection<{ _id: string; at: Date; turn: number }> =>
  collection(payload, 'buyer-turns')

/** All that the dashboard reads to count orders, so that it opens none. */
export const PLACED_INDEX = {
  ...{ createdAt: 1, status: 1, customer: 1 },
  ...{ channel: 1, 'visit.utmSource': 1, 'visit.referrer': 1 },
}

const RARE_FIELDS = [
  'remindAt',
  'replacementSince',
  'invoiceDue',
  'inDoubt',
  'returnRequests.state',
  'promotions.discountId',
  'lines.saleId',
]

export async function createOrderIndexes(payload: Payload): Promise<void> {
  await orders(payload).createIndex({ channel: 1, createdAt: -1, number: -1 })
  await orders(payload).createIndex({ payment: 1, createdAt: -1, number: -1 })
  // Few orders have these, so a checkout writes none of their indexes.
  for (const field of RARE_FIELDS)
    await orders(payload).createIndex({ [field]: 1 }, { sparse: true })
  await buyerTurns(payload).createIndex({ at: 1 }, { expireAfterSeconds: 60 * 60 })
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

export type PastOrder = Pick<
  Order,
  'number' | 'status' | 'paymentStatus' | 'discountId' | 'promotions'
>

/** Those that aren't cancelled. */
export function findPastOrders(req: PayloadRequest, customer: string): Promise<PastOrder[]> {
  const filter = { customer: toId(customer), status: { $ne: 'cancelled' as const } }
  const projection = { number: 1, status: 1, paymentStatus: 1, discountId: 1, promotions: 1 }
  const options = { ...sessionOf(req), hint: { customer: 1 }, projection }
  return orders(req.payload).find(filter, options).toArray()
}

export async function findOrderIdByToken(
  payload: Payload,
  token: string,
): Promise<string | undefined> {
  return (await orders(payload).findOne({ token }, { projection: { _id: 1 } }))?._id.toString()
}

export async function findCustomerOfOrder(
  payload: Payload,
  token: string,
): Promise<string | undefined> {
  const order = await orders(payload).findOne({ token }, { projection: { customer: 1 } })
  return order?.customer?.toString()
}

/**
 * Only staff's sales have a tender, but for a free one: that has a seller and no buyer's connection.
 * It takes no session: it is safe to repeat, and a large shop's orders outgrow a transaction.
 */
export async function fillChannels(payload: Payload): Promise<void> {
  const stored = collection(payload, 'orders')
  const unfilled = { channel: null }
  const free = { total: 0, clientHash: null, 'history.0.by': { $type: 'string' } }
  const byStaff = { ...unfilled, $or: [{ tender: { $ne: null } }, free] }
  await stored.updateMany(byStaff, { $set: { channel: 'counter' } })
  await stored.updateMany(unfilled, { $set: { channel: 'shop' } })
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

const BATCH = 500

/** In batches, with ids and dates as text, as Payload gives them. */
export async function* everyOrder(payload: Payload): AsyncGenerator<Order[]> {
  let number = -Infinity
  for (;;) {
    const options = { sort: { number: 1 }, limit: BATCH } as const
    const batch = await orders(payload)
      .find({ number: { $gt: number } }, options)
      .toArray()
    const last = batch.at(-1)
    if (!last) return
    yield JSON.parse(JSON.stringify(batch)) as Order[]
    number = last.number
  }
}

/** Their news, and the account that shows them, follow the email. */
export async function refileOrders(
  req: PayloadRequest,
  { from, to, email }: Refiling,
): Promise<void> {
  await collection(req.payload, 'orders').updateMany(
    { customer: { $in: [toId(from), toId(to)] } },
    { $set: { customer: toId(to), ...(email && { 'buyer.email': email }) } },
    sessionOf(req),
  )
}

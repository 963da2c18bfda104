import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { collection, durably, sessionOf } from '../../../platform/database/driver'
import { toId, type Id } from '../../../platform/database/ids'

/** As MongoDB holds it, with the dates that lists read. */
export interface StoredOrder extends Omit<Order, 'id' | 'customer' | 'createdAt' | 'history'> {
  customer?: Id | null
  createdAt: Date
  history?: { move: NonNullable<Order['history']>[number]['move']; at: Date }[]
}

const orders = (payload: Payload): Collection<StoredOrder> => collection(payload, 'orders')

/** Short-lived rows, written only so that one buyer's simultaneous orders conflict and take turns. */
const buyerTurns = (payload: Payload): Collection<{ _id: string; at: Date; turn: number }> =>
  collection(payload, 'buyer-turns')

export async function createOrderIndexes(payload: Payload): Promise<void> {
  await orders(payload).createIndex({ payment: 1, createdAt: -1, number: -1 })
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

/** Those that aren't cancelled. */
export async function countOrdersWithCode(
  req: PayloadRequest,
  customer: string,
  discountId: string,
): Promise<number> {
  const filter = { customer: toId(customer), discountId, status: { $ne: 'cancelled' as const } }
  // A customer has few orders, and a code may have thousands.
  const options = { ...sessionOf(req), hint: { customer: 1 }, projection: { _id: 1 } }
  return (await orders(req.payload).find(filter, options).toArray()).length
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

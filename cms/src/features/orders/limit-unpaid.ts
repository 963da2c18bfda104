import { createHmac } from 'node:crypto'
import { sum } from '@vitrina/shared/money/sum'
import { UNPAID_LIMITS } from '@vitrina/shared/orders/limits'
import { UNPAID } from '@vitrina/shared/orders/order-states'
import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { environment } from '../../lib/environment'
import { Refusal } from '../../lib/refusal'
import { database } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'
import type { Order } from '../../payload-types'
import { clientAddress } from '../limits/rate-limit'

/** Short-lived rows, written only so that one buyer's simultaneous orders conflict and take turns. */
export function buyerTurns(payload: Payload): Collection<{ _id: string; at: Date; turn: number }> {
  return database(payload).collection('buyer-turns')
}

function digest(text: string): string {
  return createHmac('sha256', environment.secret).update(text).digest('base64url')
}

/** Tells orders from one address apart from others, without keeping the address. */
export function clientHashOf(req: PayloadRequest): string {
  return digest(clientAddress(req))
}

async function checkHeld(
  req: PayloadRequest,
  path: string,
  value: string,
  limit: { orders: number; units: number },
): Promise<void> {
  const session = sessionOf(req)
  await buyerTurns(req.payload).updateOne(
    { _id: digest(value) },
    { $set: { at: new Date() }, $inc: { turn: 1 } },
    { ...session, upsert: true },
  )
  const held = await database(req.payload)
    .collection<Pick<Order, 'lines'>>('orders')
    .find({ [path]: value, status: 'processing', paymentStatus: { $in: UNPAID } }, session)
    .toArray()
  const units = sum(held.flatMap(({ lines }) => lines.map((line) => line.quantity)))
  if (held.length > limit.orders || units > limit.units) throw new Refusal('too_many_unpaid')
}

/** In the new order's transaction, and counting it: so that nobody can hold the whole shop. */
export async function limitUnpaid(req: PayloadRequest, { buyer }: Order): Promise<void> {
  if (!environment.rateLimits) return
  if (buyer.email) await checkHeld(req, 'buyer.email', buyer.email, UNPAID_LIMITS.email)
  await checkHeld(req, 'clientHash', clientHashOf(req), UNPAID_LIMITS.address)
}

import { UNPAID } from '@vitrina/shared/sales/order-states'
import type { Collection, Document } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'

/** What some unpaid orders come to. */
export interface Held {
  orders: number
  units: number
  /** The earliest of their deadlines. Null when there are none. */
  firstDue: Date | null
}

const WAITING = { status: 'processing', paymentStatus: { $in: UNPAID } }
const UNITS = { $sum: '$lines.quantity' }

const orders = (payload: Payload): Collection => collection(payload, 'orders')

export async function createUnpaidIndexes(payload: Payload): Promise<void> {
  await orders(payload).createIndex({ clientHash: 1, shortHold: 1, paymentStatus: 1 })
}

async function sumUp(req: PayloadRequest, $match: Document): Promise<Held> {
  const sums = { orders: { $sum: 1 }, units: { $sum: UNITS }, firstDue: { $min: '$payBy' } }
  const [held] = await orders(req.payload)
    .aggregate<Held>([{ $match }, { $group: { _id: null, ...sums } }], sessionOf(req))
    .toArray()
  return held ?? { orders: 0, units: 0, firstDue: null }
}

export function heldByEmail(req: PayloadRequest, email: string): Promise<Held> {
  return sumUp(req, { 'buyer.email': email, ...WAITING })
}

/** An address's orders that wait with their full time to pay. */
export function heldInFull(req: PayloadRequest, clientHash: string): Promise<Held> {
  return sumUp(req, { clientHash, shortHold: null, ...WAITING })
}

/** An address's short holds of one size that nobody paid: those still open, and those due `since`. */
export function heldBriefly(
  req: PayloadRequest,
  clientHash: string,
  { since, size }: { since: Date; size: { over: number } | { upTo: number } },
): Promise<Held> {
  return sumUp(req, {
    clientHash,
    shortHold: true,
    paymentStatus: { $in: [...UNPAID, 'expired'] },
    payBy: { $gt: since },
    $expr: 'over' in size ? { $gt: [UNITS, size.over] } : { $lte: [UNITS, size.upTo] },
  })
}

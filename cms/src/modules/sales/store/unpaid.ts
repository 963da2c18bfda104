import { countUnits } from '@vitrina/shared/sales/count-units'
import { UNPAID } from '@vitrina/shared/sales/order-states'
import type { Collection, Document } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'

/** What an unpaid order holds, and until when. */
export interface Hold {
  units: number
  payBy: Date
}

/** One that holds a deposit is no hoard. */
const WAITING = {
  status: 'processing',
  paymentStatus: { $in: UNPAID },
  neverExpires: { $ne: true },
}

const orders = (payload: Payload): Collection<{ lines: { quantity: number }[]; payBy: Date }> =>
  collection(payload, 'orders')

export async function createUnpaidIndexes(payload: Payload): Promise<void> {
  await orders(payload).createIndex({ clientHash: 1, shortHold: 1, paymentStatus: 1 })
}

function findHolds(req: PayloadRequest, filter: Document): Promise<Hold[]> {
  const projection = { _id: 0, 'lines.quantity': 1, payBy: 1 }
  return orders(req.payload)
    .find(filter, { ...sessionOf(req), projection })
    .map(({ lines, payBy }) => ({ units: countUnits(lines), payBy }))
    .toArray()
}

export function findHoldsOfEmail(req: PayloadRequest, email: string): Promise<Hold[]> {
  return findHolds(req, { 'buyer.email': email, ...WAITING })
}

/** An address's orders that wait with their full time to pay. */
export function findFullHolds(req: PayloadRequest, clientHash: string): Promise<Hold[]> {
  return findHolds(req, { clientHash, shortHold: null, ...WAITING })
}

/** An address's short holds that nobody paid: those still open, and those that lapsed `since`. */
export function findShortHolds(
  req: PayloadRequest,
  clientHash: string,
  since: Date,
): Promise<Hold[]> {
  const paymentStatus = { $in: [...UNPAID, 'expired'] }
  return findHolds(req, { clientHash, shortHold: true, paymentStatus, payBy: { $gt: since } })
}

import type { Period } from '@vitrina/shared/dashboard/periods'
import { ORDER_MOVES } from '@vitrina/shared/orders/order-states'
import { endOfDay, startOfDay } from '@vitrina/shared/time/shop-days'
import type { Document } from 'mongodb'

// Parts of aggregation pipelines over orders.

export function placedIn({ from, to }: Period, timeZone: string): Document {
  return { createdAt: { $gte: startOfDay(from, timeZone), $lt: endOfDay(to, timeZone) } }
}

export const STANDS = { $ne: ['$status', 'cancelled'] }

export const IS_SOLD = {
  $and: [STANDS, { $in: ['$paymentStatus', ORDER_MOVES.delivered.from.paymentStatus] }],
}

/** Amounts from before a change of currency can't be added to today's. */
export function salesIn(currency: string): Document {
  const kept = { $subtract: ['$amountPaid', '$amountRefunded'] }
  return { $cond: [{ $eq: ['$currency', currency] }, kept, 0] }
}

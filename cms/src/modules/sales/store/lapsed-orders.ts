import type { Collection } from 'mongodb'
import type { Payload } from 'payload'
import type { Order } from '../../../payload-types'
import { collection } from '../../../platform/database/driver'

/** As much of an order as tells whether its buyer bought, or let it expire. */
export type BuyersOrder = Pick<Order, 'buyer' | 'status' | 'paymentStatus' | 'amountPaid'> &
  Record<'createdAt' | 'payBy', Date>

export type LapsedOrder = BuyersOrder &
  Pick<Order, 'number' | 'token' | 'locale' | 'lines' | 'total' | 'currency'>

const orders = (payload: Payload): Collection<LapsedOrder> => collection(payload, 'orders')

const OF_A_BUYER = { buyer: 1, status: 1, paymentStatus: 1, amountPaid: 1, createdAt: 1, payBy: 1 }

/** Those that expired unpaid, of a buyer who is known and has not been erased. */
export function findLapsedOrders(payload: Payload, since: Date): Promise<LapsedOrder[]> {
  const projection = {
    ...OF_A_BUYER,
    number: 1,
    token: 1,
    locale: 1,
    lines: 1,
    total: 1,
    currency: 1,
  }
  const lapsed = { status: 'cancelled', paymentStatus: 'expired', payBy: { $gte: since } } as const
  return orders(payload)
    .find({ ...lapsed, customer: { $ne: null } }, { projection })
    .toArray()
}

export function findOrdersOfBuyers(
  payload: Payload,
  { emails, phones, since }: { emails: string[]; phones: string[]; since: Date },
): Promise<BuyersOrder[]> {
  const $or = [{ 'buyer.email': { $in: emails } }, { 'buyer.phone': { $in: phones } }]
  return orders(payload)
    .find({ $or, createdAt: { $gte: since } }, { projection: OF_A_BUYER })
    .toArray()
}

import type { CustomerRow, CustomerTotals } from '@vitrina/shared/customers/customer-views'
import type { ObjectId, WithId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { database } from '../../lib/stored'
import { salesIn, STANDS } from '../dashboard/order-conditions'
import { readSettings } from '../settings/read-settings'
import type { StoredCustomer } from './stored-customer'

type Sums = Omit<CustomerTotals, 'lastOrderAt'> & { _id: ObjectId; last: Date | null }

const SUMS = {
  orders: { $sum: { $cond: [STANDS, 1, 0] } },
  last: { $max: { $cond: [STANDS, '$createdAt', null] } },
  undelivered: { $sum: { $cond: [{ $in: ['$status', ['processing', 'shipped']] }, 1, 0] } },
}

/** Totals are added up from the orders each time, so they can't drift from them. */
export async function customerRows(
  req: PayloadRequest,
  found: WithId<StoredCustomer>[],
): Promise<CustomerRow[]> {
  const { currency } = await readSettings(req)
  const sums = await database(req.payload)
    .collection('orders')
    .aggregate<Sums>([
      { $match: { customer: { $in: found.map(({ _id }) => _id) } } },
      { $group: { _id: '$customer', ...SUMS, spent: { $sum: salesIn(currency) } } },
    ])
    .toArray()
  return found.map(({ _id, name, email = null, phone }) => {
    const {
      orders = 0,
      spent = 0,
      undelivered = 0,
      last,
    } = sums.find((sum) => sum._id.equals(_id)) ?? {}
    const totals = { orders, spent, undelivered, lastOrderAt: last?.toISOString() ?? null }
    return { id: String(_id), name, email, phone: phone || null, ...totals }
  })
}

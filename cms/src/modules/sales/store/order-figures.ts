import type { CustomerTotals } from '@vitrina/shared/people/customer-views'
import type { Channel } from '@vitrina/shared/sales/channels'
import type { Visit } from '@vitrina/shared/sales/visit'
import type { Document } from 'mongodb'
import type { Payload } from 'payload'
import type { Setting } from '../../../payload-types'
import { collection, IN_MEMORY } from '../../../platform/database/driver'
import type { Id, Stored } from '../../../platform/database/ids'
import { during, findCancelledLater, type Span } from './book-figures'
import { PLACED_INDEX } from './orders'

export interface OrdersPlaced {
  /** One origin may be in two of them. */
  origins: { _id: Visit & { channel: Channel }; orders: number }[]
  customers: number
}

type Group = OrdersPlaced['origins'][number] & { customers: (string | null)[] }

/**
 * The orders placed in the period that aren't cancelled. One that was paid, and cancelled only
 * afterwards, still counts in it, as its sale does. It reads an index, and opens only those.
 */
export async function countOrders(payload: Payload, span: Span): Promise<OrdersPlaced> {
  const createdAt = during(span)
  const $group = {
    _id: { channel: '$channel', utmSource: '$visit.utmSource', referrer: '$visit.referrer' },
    orders: { $sum: 1 },
    customers: { $addToSet: { $toString: '$customer' } },
  }
  const groupsOf = ($match: Document, hint: Document): Promise<Group[]> =>
    collection(payload, 'orders')
      .aggregate<Group>([{ $match }, { $group }], { ...IN_MEMORY, hint })
      .toArray()

  const $in = await findCancelledLater(payload, span)
  const groups = [
    ...(await groupsOf({ createdAt, status: { $ne: 'cancelled' } }, PLACED_INDEX)),
    ...(await groupsOf({ createdAt, status: 'cancelled', number: { $in } }, { number: 1 })),
  ]
  // A sale at the counter may have no customer.
  const customers = new Set(groups.flatMap((group) => group.customers).filter(Boolean))
  return { origins: groups, customers: customers.size }
}

const STANDS = { $ne: ['$status', 'cancelled'] }

/** By customer id. Amounts from before a change of currency can't be added to today's. */
export async function sumByCustomer(
  payload: Payload,
  customers: Id[],
  { currency }: Setting,
): Promise<Map<string, CustomerTotals>> {
  const kept = { $subtract: ['$amountPaid', '$amountRefunded'] }
  const sums = await collection(payload, 'orders')
    .aggregate<Stored<Omit<CustomerTotals, 'lastOrderAt'>> & { last: Date | null }>(
      [
        { $match: { customer: { $in: customers } } },
        {
          $group: {
            _id: '$customer',
            orders: { $sum: { $cond: [STANDS, 1, 0] } },
            spent: {
              $sum: { $cond: [{ $and: [STANDS, { $eq: ['$currency', currency] }] }, kept, 0] },
            },
            undelivered: {
              $sum: { $cond: [{ $in: ['$status', ['processing', 'shipped']] }, 1, 0] },
            },
            last: { $max: { $cond: [STANDS, '$createdAt', null] } },
          },
        },
      ],
      IN_MEMORY,
    )
    .toArray()
  return new Map(
    sums.map(({ _id, last, ...totals }) => [
      String(_id),
      { ...totals, lastOrderAt: last?.toISOString() ?? null },
    ]),
  )
}

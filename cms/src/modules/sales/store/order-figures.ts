import type { Localized } from '@vitrina/shared/i18n/locales'
import type { DashboardView, Figures, Share } from '@vitrina/shared/operations/dashboard-view'
import { stepOf, stepsIn, type Period } from '@vitrina/shared/operations/periods'
import type { CustomerTotals } from '@vitrina/shared/people/customer-views'
import { endOfDay, startOfDay } from '@vitrina/shared/platform/shop-days'
import type { Channel } from '@vitrina/shared/sales/channels'
import { ORDER_MOVES } from '@vitrina/shared/sales/order-states'
import type { Visit } from '@vitrina/shared/sales/visit'
import type { Document } from 'mongodb'
import type { Payload } from 'payload'
import type { Setting } from '../../../payload-types'
import { collection } from '../../../platform/database/driver'
import type { Id, Stored } from '../../../platform/database/ids'
import { ORIGINS_INDEX } from './orders'

// Every figure is added up from the orders each time, so it can't drift from them.

function placedIn({ from, to }: Period, timeZone: string): Document {
  return { createdAt: { $gte: startOfDay(from, timeZone), $lt: endOfDay(to, timeZone) } }
}

/** A debug build of MongoDB, as conda-forge's is, groups on disk whenever it may, ten times slower. */
const IN_MEMORY = { allowDiskUse: false }

const STANDS = { $ne: ['$status', 'cancelled'] }

const IS_SOLD = {
  status: { $ne: 'cancelled' },
  $or: [
    { paymentStatus: { $in: ORDER_MOVES.delivered.from.paymentStatus } },
    // Only an exchange's difference is missing.
    { paymentStatus: 'partly-paid', status: { $ne: 'processing' } },
  ],
}

/** Amounts from before a change of currency can't be added to today's. */
function salesIn(currency: string): Document {
  const kept = { $subtract: ['$amountPaid', '$amountRefunded'] }
  return { $cond: [{ $eq: ['$currency', currency] }, kept, 0] }
}

const STEP_FORMATS = { hour: '%Y-%m-%dT%H', day: '%Y-%m-%d', month: '%Y-%m' }

type Takings = Omit<Figures, 'products'>

/** Like the chart, it reads only fields of one index of the orders, and so opens none. */
export async function sumTakings(
  payload: Payload,
  period: Period,
  { timeZone, currency }: Setting,
): Promise<Takings> {
  const [figures] = await collection(payload, 'orders')
    .aggregate<Takings>(
      [
        { $match: placedIn(period, timeZone) },
        {
          $group: {
            _id: null,
            sales: { $sum: salesIn(currency) },
            orders: { $sum: { $cond: [STANDS, 1, 0] } },
            customers: { $addToSet: { $cond: [STANDS, '$customer', null] } },
          },
        },
        // A sale at the counter may have no customer.
        { $set: { customers: { $size: { $setDifference: ['$customers', [null]] } } } },
        { $unset: '_id' },
      ],
      IN_MEMORY,
    )
    .toArray()
  return figures ?? { sales: 0, orders: 0, customers: 0 }
}

export async function chartSales(
  payload: Payload,
  period: Period,
  { timeZone, currency }: Setting,
): Promise<DashboardView['chart']> {
  const step = stepOf(period)
  const at = { date: '$createdAt', format: STEP_FORMATS[step], timezone: timeZone }
  const rows = await collection(payload, 'orders')
    .aggregate<{ _id: string; sales: number }>(
      [
        { $match: placedIn(period, timeZone) },
        { $group: { _id: { $dateToString: at }, sales: { $sum: salesIn(currency) } } },
      ],
      IN_MEMORY,
    )
    .toArray()
  const sales = new Map(rows.map((row) => [row._id, row.sales]))
  return { step, bars: stepsIn(period).map((at) => ({ at, sales: sales.get(at) ?? 0 })) }
}

export interface OriginShare extends Share {
  _id: Visit & { channel: Channel }
}

export function sumByOrigin(
  payload: Payload,
  period: Period,
  { timeZone, currency }: Setting,
): Promise<OriginShare[]> {
  return collection(payload, 'orders')
    .aggregate<OriginShare>(
      [
        { $match: placedIn(period, timeZone) },
        {
          $group: {
            _id: {
              channel: '$channel',
              utmSource: '$visit.utmSource',
              referrer: '$visit.referrer',
            },
            sales: { $sum: salesIn(currency) },
            orders: { $sum: { $cond: [STANDS, 1, 0] } },
          },
        },
      ],
      { ...IN_MEMORY, hint: ORIGINS_INDEX },
    )
    .toArray()
}

export interface BestSeller {
  _id: number
  units: number
}

interface UnitsSold {
  units: number
  /** By units. */
  best: BestSeller[]
}

/** Opening an order through an index costs about as much as reading this many in a row. */
const COST_OF_A_JUMP = 3

/** No index can hold an order's lines, so this is the one sum that opens the orders. */
export async function sumUnits(
  payload: Payload,
  period: Period,
  { timeZone }: Setting,
  bestSellers: number,
): Promise<UnitsSold> {
  const orders = collection(payload, 'orders')
  const placed = placedIn(period, timeZone)
  const limit = Math.floor((await orders.estimatedDocumentCount()) / COST_OF_A_JUMP) + 1
  const isMuchOfAll = (await orders.countDocuments(placed, { limit })) === limit
  const hint = isMuchOfAll ? { $natural: 1 } : { createdAt: 1 }
  const best = { $topN: { n: bestSellers, sortBy: { units: -1, _id: 1 }, output: '$$ROOT' } }
  const [sold] = await orders
    .aggregate<UnitsSold>(
      [
        { $match: { ...placed, ...IS_SOLD } },
        { $unwind: '$lines' },
        { $group: { _id: '$lines.productId', units: { $sum: '$lines.quantity' } } },
        { $group: { _id: null, units: { $sum: '$units' }, best } },
      ],
      { ...IN_MEMORY, hint },
    )
    .toArray()
  return sold ?? { units: 0, best: [] }
}

/** Older orders have only `name`. */
type SoldNames = { name: string; names?: Localized }

/** What a product was called when it last sold in the period. */
export async function findSoldNames(
  payload: Payload,
  productId: number,
  period: Period,
  { timeZone }: Setting,
): Promise<SoldNames | undefined> {
  const order = await collection(payload, 'orders').findOne<{ lines: SoldNames[] }>(
    { ...placedIn(period, timeZone), 'lines.productId': productId },
    { sort: { createdAt: -1 }, projection: { 'lines.$': 1 } },
  )
  return order?.lines[0]
}

/** By customer id. */
export async function sumByCustomer(
  payload: Payload,
  customers: Id[],
  { currency }: Setting,
): Promise<Map<string, CustomerTotals>> {
  const sums = await collection(payload, 'orders')
    .aggregate<Stored<Omit<CustomerTotals, 'lastOrderAt'>> & { last: Date | null }>(
      [
        { $match: { customer: { $in: customers } } },
        {
          $group: {
            _id: '$customer',
            orders: { $sum: { $cond: [STANDS, 1, 0] } },
            spent: { $sum: salesIn(currency) },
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

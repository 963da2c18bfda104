import type { DashboardView, Figures } from '@vitrina/shared/dashboard/dashboard-view'
import { stepOf, stepsIn, type Period } from '@vitrina/shared/dashboard/periods'
import type { Payload } from 'payload'
import { database } from '../../lib/stored'
import type { Setting } from '../../payload-types'
import { IS_SOLD, placedIn, salesIn, STANDS } from './order-conditions'

const STEP_FORMATS = { hour: '%Y-%m-%dT%H', day: '%Y-%m-%d', month: '%Y-%m' }

export async function sumFigures(
  payload: Payload,
  period: Period,
  { timeZone, currency }: Setting,
): Promise<Figures> {
  const [figures] = await database(payload)
    .collection('orders')
    .aggregate<Figures>([
      { $match: placedIn(period, timeZone) },
      {
        $group: {
          _id: '$customer',
          sales: { $sum: salesIn(currency) },
          orders: { $sum: { $cond: [STANDS, 1, 0] } },
          products: { $sum: { $cond: [IS_SOLD, { $sum: '$lines.quantity' }, 0] } },
        },
      },
      {
        $group: {
          _id: null,
          sales: { $sum: '$sales' },
          orders: { $sum: '$orders' },
          products: { $sum: '$products' },
          // A sale at the counter may have no customer.
          customers: { $sum: { $cond: [{ $and: ['$_id', '$orders'] }, 1, 0] } },
        },
      },
      { $unset: '_id' },
    ])
    .toArray()
  return figures ?? { sales: 0, orders: 0, products: 0, customers: 0 }
}

export async function chartSales(
  payload: Payload,
  period: Period,
  { timeZone, currency }: Setting,
): Promise<DashboardView['chart']> {
  const step = stepOf(period)
  const at = { date: '$createdAt', format: STEP_FORMATS[step], timezone: timeZone }
  const rows = await database(payload)
    .collection('orders')
    .aggregate<{ _id: string; sales: number }>([
      { $match: placedIn(period, timeZone) },
      { $group: { _id: { $dateToString: at }, sales: { $sum: salesIn(currency) } } },
    ])
    .toArray()
  const sales = new Map(rows.map((row) => [row._id, row.sales]))
  return { step, bars: stepsIn(period).map((at) => ({ at, sales: sales.get(at) ?? 0 })) }
}

import type { MoneyReport, ReportRow } from '@vitrina/shared/operations/report-views'
import { sum } from '@vitrina/shared/platform/sum'
import { RECEIVING, REFUNDING, wayLabel, type MoneyWay } from '@vitrina/shared/sales/tenders'
import type { PayloadRequest } from 'payload'
import {
  sumMoney,
  sumSales,
  type MoneyShare,
  type Span,
} from '../../modules/sales/store/book-figures'
import type { Amounts } from '../../modules/sales/store/books'
import { say } from '../../platform/http/language'
import { chartOf } from './period-sales'

const total = (shares: MoneyShare[], name: keyof Amounts): number =>
  sum(shares.map((share) => share[name]))

function inAndOut(shares: MoneyShare[]): Pick<MoneyReport, 'received' | 'refunded'> {
  const of = (kinds: readonly string[]): MoneyShare[] =>
    shares.filter(({ _id }) => kinds.includes(_id.kind))
  return { received: total(of(RECEIVING), 'money'), refunded: 0 - total(of(REFUNDING), 'money') }
}

function byWay(shares: MoneyShare[]): [MoneyWay, MoneyShare[]][] {
  const ways = new Set(shares.flatMap(({ _id: { way } }) => (way && way !== 'credit' ? way : [])))
  return [...ways].sort().map((way) => [way, shares.filter(({ _id }) => _id.way === way)])
}

export async function showMoney({ payload }: PayloadRequest, span: Span): Promise<MoneyReport> {
  const [shares, sales] = await Promise.all([sumMoney(payload, span), sumSales(payload, span)])
  const nets = byWay(shares).map(([way, own]) => [way, total(own, 'money')] as const)
  return {
    ...inAndOut(shares),
    byTender: { cash: 0, terminal: 0, transfer: 0, ...Object.fromEntries(nets) },
    ...{ sales: total(shares, 'sales'), tax: total(shares, 'tax') },
    ...{ held: total(shares, 'held'), credit: total(shares, 'credit') },
    chart: chartOf(span, sales),
  }
}

/** The last two rows take out the money that is no sale, and bring in the sales paid with credit. */
export async function tenderRows(req: PayloadRequest, span: Span): Promise<ReportRow[]> {
  const shares = await sumMoney(req.payload, span)
  return [
    ...byWay(shares).map(([way, own]) => ({
      ...{ name: say(req, wayLabel(way)), sales: total(own, 'money') },
      ...inAndOut(own),
    })),
    { name: say(req, 'report.row.credit'), sales: 0 - total(shares, 'credit'), isAdjustment: true },
    { name: say(req, 'report.row.held'), sales: 0 - total(shares, 'held'), isAdjustment: true },
  ]
}

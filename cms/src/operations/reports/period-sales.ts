import { textIn } from '@vitrina/shared/i18n/locales'
import type { DashboardView } from '@vitrina/shared/operations/dashboard-view'
import { stepOf, stepsIn, type Period } from '@vitrina/shared/operations/periods'
import { sum } from '@vitrina/shared/platform/sum'
import { sourceOf } from '@vitrina/shared/sales/visit'
import type { PayloadRequest } from 'payload'
import { currentCatalog } from '../../modules/catalog/live/follow-catalog'
import {
  findSoldNames,
  sumSales,
  type SalesShare,
  type Span,
} from '../../modules/sales/store/book-figures'
import { countOrders } from '../../modules/sales/store/order-figures'
import { readSettings } from '../../modules/settings/read-settings'
import { languageOf } from '../../platform/http/language'
import type { OriginShare } from './rank-origins'

// What the dashboard and the reports both show, so that they agree.

export async function spanOf(req: PayloadRequest, { from, to }: Period): Promise<Span> {
  const { timeZone, currency } = await readSettings(req)
  return { from, to, timeZone, currency }
}

export function chartOf(period: Period, shares: SalesShare[]): DashboardView['chart'] {
  const bars = new Map(stepsIn(period).map((at) => [at, 0]))
  for (const { _id, sales } of shares) bars.set(_id.step, (bars.get(_id.step) ?? 0) + sales)
  return { step: stepOf(period), bars: [...bars].map(([at, sales]) => ({ at, sales })) }
}

export const salesIn = (rows: { sales: number }[]): number => sum(rows.map(({ sales }) => sales))

interface PeriodSales extends Pick<DashboardView, 'chart' | 'apart'> {
  /** One origin may be in several of them. */
  origins: OriginShare[]
  customers: number
}

export async function periodSales({ payload }: PayloadRequest, span: Span): Promise<PeriodSales> {
  const [shares, placed] = await Promise.all([sumSales(payload, span), countOrders(payload, span)])
  const origins = [
    ...shares.map(({ _id: { channel, source = null }, sales }) =>
      channel ? { channel, source, sales, orders: 0 } : null,
    ),
    ...placed.origins.map(({ _id, orders }) => ({
      ...{ channel: _id.channel, source: sourceOf(_id), sales: 0, orders },
    })),
  ].filter((share) => share !== null)
  const apart = {
    held: sum(shares.map(({ held }) => held)),
    credit: sum(shares.map(({ credit }) => credit)),
  }
  return { chart: chartOf(span, shares), apart, origins, customers: placed.customers }
}

/** By number. One that has since been deleted goes by its name when it was sold. */
export async function productNames(
  req: PayloadRequest,
  span: Span,
  numbers: number[],
): Promise<Map<number, string>> {
  const catalog = await currentCatalog(req.payload)
  const gone = numbers.filter((number) => !catalog.get(number))
  const sold = await findSoldNames(req.payload, span, gone)
  const nameOf = (number: number): string =>
    textIn(languageOf(req), catalog.get(number)?.name ?? sold.get(number))
  return new Map(numbers.map((number) => [number, nameOf(number)]))
}

import type { Page } from '../platform/page'
import type { MoneyWay } from '../sales/tenders'
import type { ByTender } from '../sales/tills'
import type { DashboardView } from './dashboard-view'

/**
 * `GET /api/staff/reports/money?from=YYYY-MM-DD&to=YYYY-MM-DD`. `received` less `refunded` is the sum
 * of `byTender`, and also that of `sales`, `held` and `credit`.
 */
export interface MoneyReport {
  received: number
  refunded: number
  /** Each net of its refunds. */
  byTender: ByTender & Partial<Record<MoneyWay, number>>
  sales: number
  /** The IVA in `sales`. */
  tax: number
  /** How much more the shop holds with no sale to cover it. */
  held: number
  /** How much more is on gift cards and in store credit. */
  credit: number
  chart: DashboardView['chart']
}

export const COLUMN_KINDS = {
  sales: 'money',
  received: 'money',
  refunded: 'money',
  orders: 'count',
  units: 'count',
  margin: 'money',
  marginRate: 'percent',
  net: 'money',
  cost: 'money',
  uncosted: 'money',
  returned: 'money',
  discount: 'money',
  atCost: 'money',
  atPrice: 'money',
  uncostedUnits: 'count',
} as const
export type ReportColumn = keyof typeof COLUMN_KINDS

/** Each is ranked and charted by its first column. */
export const REPORT_COLUMNS = {
  tenders: ['sales', 'received', 'refunded'],
  channels: ['sales', 'orders'],
  sources: ['sales', 'orders'],
  categories: ['sales', 'units'],
  products: ['sales', 'units'],
  sizes: ['sales', 'units'],
  margin: ['margin', 'marginRate', 'sales', 'uncosted', 'net', 'cost'],
  returns: ['returned', 'units'],
  discounts: ['discount', 'sales'],
  stock: ['atPrice', 'atCost', 'units', 'uncostedUnits'],
} as const satisfies Record<string, readonly ReportColumn[]>
export type ReportName = keyof typeof REPORT_COLUMNS
export const REPORT_NAMES = Object.keys(REPORT_COLUMNS) as ReportName[]

/** A column that means nothing for a row is left out. */
export type ReportValues = Partial<Record<ReportColumn, number>>
/** An adjustment only makes the rows add up. It comes last, and has no bar. */
export type ReportRow = ReportValues & { name: string; isAdjustment?: true }

/** `GET /api/staff/reports/{name}`, for the same days. It takes `q`, `page` and `limit`, or `format=csv`. */
export interface Report extends Page<ReportRow> {
  name: ReportName
  /** Of every row, whatever the search and the page. */
  sum: ReportValues
  /** What the longest bar stands for. */
  largest: number
}

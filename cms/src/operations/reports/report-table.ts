import {
  COLUMN_KINDS,
  REPORT_COLUMNS,
  type ReportColumn,
  type ReportName,
  type ReportRow,
  type ReportValues,
} from '@vitrina/shared/operations/report-views'
import type { Cell } from '@vitrina/shared/platform/csv'

const COLUMNS = Object.keys(COLUMN_KINDS) as ReportColumn[]

function addTo(sums: ReportValues, row: ReportValues): void {
  for (const column of COLUMNS) {
    const value = row[column]
    if (value !== undefined) sums[column] = (sums[column] ?? 0) + value
  }
}

export function addByName(rows: ReportRow[]): ReportRow[] {
  const byName = new Map<string, ReportRow>()
  for (const row of rows) {
    const sums = byName.get(row.name) ?? { name: row.name }
    addTo(sums, row)
    byName.set(row.name, sums)
  }
  return [...byName.values()]
}

/** Only the report's columns. A rate is no sum, so it is worked out last. */
function valuesOf(row: ReportValues, columns: readonly ReportColumn[]): ReportValues {
  const { margin = 0, net = 0 } = row
  const all = { ...row, marginRate: net > 0 ? Math.round((margin / net) * 1000) / 10 : undefined }
  return Object.fromEntries(columns.map((column) => [column, all[column]]))
}

export interface Table {
  rows: ReportRow[]
  sum: ReportValues
}

/** The largest first, without the rows that have nothing. */
export function tableOf(report: ReportName, given: ReportRow[], locale: string): Table {
  const columns: readonly ReportColumn[] = REPORT_COLUMNS[report]
  const sum: ReportValues = Object.fromEntries(columns.map((column) => [column, 0]))
  for (const row of given) addTo(sum, row)

  const { compare } = new Intl.Collator(locale, { numeric: true })
  function rank(a: ReportRow, b: ReportRow): number {
    if (a.isAdjustment !== b.isAdjustment) return a.isAdjustment ? 1 : -1
    const column = columns.find((column) => (a[column] ?? 0) !== (b[column] ?? 0))
    return column ? (b[column] ?? 0) - (a[column] ?? 0) : compare(a.name, b.name)
  }
  const rows = given
    .filter((row) => columns.some((column) => row[column]))
    .map((row) => ({ name: row.name, isAdjustment: row.isAdjustment, ...valuesOf(row, columns) }))
  return { rows: rows.sort(rank), sum: valuesOf(sum, columns) }
}

export function cellsOf(report: ReportName, { name, ...values }: ReportRow): Cell[] {
  const cells = REPORT_COLUMNS[report].map((column) => {
    const value = values[column]
    return value !== undefined && COLUMN_KINDS[column] === 'money' ? { centavos: value } : value
  })
  return [name, ...cells]
}

import { periodSchema, type Period } from '@vitrina/shared/operations/periods'
import {
  REPORT_COLUMNS,
  REPORT_NAMES,
  type Report,
  type ReportName,
  type ReportRow,
} from '@vitrina/shared/operations/report-views'
import { fold, slugify } from '@vitrina/shared/platform/slugify'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import type { Span } from '../../modules/sales/store/book-figures'
import { pageOfAll, pagingSchema } from '../../platform/database/paging'
import { endpoint } from '../../platform/http/endpoint'
import { languageOf, say } from '../../platform/http/language'
import { orNotFound } from '../../platform/http/refusal'
import { readQuery, routeParam } from '../../platform/http/request-input'
import { csvDownload } from '../../platform/spreadsheets/csv-download'
import type { OutgoingRows } from '../../platform/spreadsheets/rows'
import { showDashboard } from './dashboard'
import { bookRows } from './export-books'
import { showMoney, tenderRows } from './money-report'
import { spanOf } from './period-sales'
import { cellsOf, tableOf } from './report-table'
import {
  categoryRows,
  channelRows,
  discountRows,
  marginRows,
  productRows,
  returnRows,
  sizeRows,
  sourceRows,
} from './sales-reports'
import { stockRows } from './stock-report'

const ROWS: Record<ReportName, (req: PayloadRequest, span: Span) => Promise<ReportRow[]>> = {
  tenders: tenderRows,
  channels: channelRows,
  sources: sourceRows,
  categories: categoryRows,
  products: productRows,
  sizes: sizeRows,
  margin: marginRows,
  returns: returnRows,
  discounts: discountRows,
  stock: stockRows,
}

const reportQuerySchema = pagingSchema.extend({
  q: z.string().default(''),
  format: z.literal('csv').optional(),
})

const askedSpan = (req: PayloadRequest): Promise<Span> => spanOf(req, readQuery(req, periodSchema))

function csvFile(
  req: PayloadRequest,
  title: string,
  { from, to }: Period,
  rows: OutgoingRows,
): Promise<Response> {
  const name = `${slugify(title)}-${from}-${to}.csv`
  return csvDownload(req, name, rows)
}

async function showReport(req: PayloadRequest): Promise<Report | Response> {
  const name = orNotFound(REPORT_NAMES.find((each) => each === routeParam(req, 'name')))
  const [span, { q, format, ...paging }] = [await askedSpan(req), readQuery(req, reportQuerySchema)]
  const { rows, sum } = tableOf(name, await ROWS[name](req, span), languageOf(req))
  const columns = REPORT_COLUMNS[name]

  if (format) {
    const headings = columns.map((column) => say(req, `report.column.${column}`))
    const lines = [...rows, { ...sum, name: say(req, 'order.total') }].map((row) =>
      cellsOf(name, row),
    )
    const heading = [say(req, `report.${name}.row`), ...headings]
    return csvFile(req, say(req, `report.${name}`), span, [heading, ...lines])
  }
  const found = q ? rows.filter((row) => fold(row.name).includes(fold(q.trim()))) : rows
  return { name, sum, largest: rows[0]?.[columns[0]] ?? 0, ...pageOfAll(found, paging) }
}

export const reportEndpoints = [
  endpoint({ method: 'get', path: '/staff/dashboard', access: 'sales', handle: showDashboard }),
  endpoint({
    method: 'get',
    path: '/staff/reports/money',
    access: 'sales',
    handle: async (req) => showMoney(req, await askedSpan(req)),
  }),
  endpoint({ method: 'get', path: '/staff/reports/:name', access: 'sales', handle: showReport }),
  endpoint({
    method: 'get',
    path: '/staff/money-export',
    access: 'sales',
    handle: async (req) => {
      const span = await askedSpan(req)
      return csvFile(req, say(req, 'books.file'), span, bookRows(req, span))
    },
  }),
]

import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import type { Cell } from '@vitrina/shared/platform/csv'
import { wayLabel } from '@vitrina/shared/sales/tenders'
import type { PayloadRequest } from 'payload'
import { wordingFor, type Wording } from '../../modules/sales/orders/export-orders'
import { streamEntries, type Span } from '../../modules/sales/store/book-figures'
import type { BookEntry } from '../../modules/sales/store/books'

// The accountant's file. It reads only its period's entries, so nothing that comes later changes it.

type Column = [heading: MessageId, cell: (entry: BookEntry) => Cell]

const pesos = (centavos: number): Cell => ({ centavos })

function columnsOf({ t, day, time }: Wording): Column[] {
  return [
    ['orders.date', ({ at }) => day(at)],
    ['orders.export.time', ({ at }) => time(at)],
    ['books.kind', ({ kind }) => t(`books.kind.${kind}`)],
    ['orders.number', ({ order }) => order],
    ['staffOrder.method', ({ way }) => way && t(wayLabel(way))],
    ['books.reference', ({ reference }) => reference],
    ['orders.export.currency', ({ currency }) => currency],
    ['books.money', ({ money }) => pesos(money)],
    ['books.sales', ({ sales }) => pesos(sales)],
    ['orders.export.beforeTax', ({ sales, tax }) => pesos(sales - tax)],
    ['orders.export.taxRate', ({ taxRate }) => taxRate],
    ['orders.export.tax', ({ tax }) => pesos(tax)],
    ['report.held', ({ held }) => pesos(held)],
    ['report.credit', ({ credit }) => pesos(credit)],
    ['staffOrder.invoice.rfc', ({ invoice }) => invoice?.rfc],
    ['staffOrder.invoice.name', ({ invoice }) => invoice?.name],
    ['orders.export.fiscalPostalCode', ({ invoice }) => invoice?.postalCode],
    ['staffOrder.invoice.regime', ({ invoice }) => invoice?.regime],
    ['staffOrder.invoice.use', ({ invoice }) => invoice?.use],
  ]
}

/** A return or a cancellation joins its order's next row, so that a refund on the same day has its IVA. */
function foldDay(entries: BookEntry[]): BookEntry[] {
  const rows = new Set<BookEntry>()
  const waiting = new Map<BookEntry['order'], BookEntry>()
  for (const found of entries) {
    const entry = { ...found }
    const earlier = entry.kind === 'invoice' ? undefined : waiting.get(entry.order)
    if (earlier) {
      for (const name of ['sales', 'tax', 'held'] as const) entry[name] += earlier[name]
      rows.delete(earlier)
      waiting.delete(entry.order)
    }
    if (entry.kind === 'cancelled' || entry.kind === 'changed') waiting.set(entry.order, entry)
    rows.add(entry)
  }
  return [...rows].filter(
    ({ kind, money, sales, held, credit }) =>
      money || sales || held || credit || kind === 'invoice',
  )
}

async function* foldDays(
  entries: AsyncIterable<BookEntry>,
  dayOf: Wording['day'],
): AsyncGenerator<BookEntry> {
  let day = { name: '', entries: [] as BookEntry[] }
  for await (const entry of entries) {
    const name = dayOf(entry.at)
    if (name !== day.name) {
      yield* foldDay(day.entries)
      day = { name, entries: [] }
    }
    day.entries.push(entry)
  }
  yield* foldDay(day.entries)
}

/** Each has the invoice data of the period's end. A request for an older payment is a row of its own. */
export async function* bookRows(req: PayloadRequest, span: Span): AsyncGenerator<Cell[]> {
  const wording = wordingFor(req, span.timeZone)
  const columns = columnsOf(wording)
  const requests = new Map<BookEntry['order'], Pick<BookEntry, 'invoice'> & { isShown?: true }>()
  for await (const { order, invoice } of streamEntries(req.payload, span, { kind: 'invoice' }))
    requests.set(order, { invoice })

  yield columns.map(([heading]) => wording.t(heading))
  for await (const entry of foldDays(streamEntries(req.payload, span), wording.day)) {
    const request = requests.get(entry.order)
    if (entry.kind === 'invoice' && request?.isShown) continue
    if (request) request.isShown = true
    yield columns.map(([, cell]) => cell({ ...entry, ...request }))
  }
}

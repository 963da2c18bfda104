import type { ImportField } from '@vitrina/shared/operations/import-fields'
import type { Row } from '../../../../platform/spreadsheets/rows'
import { headerWords, sampleOf } from '../cells/header-words'
import { LETTER_SIZE } from '../cells/split-lists'
import { isOffSale } from '../cells/stock-words'

const MARKS: [ImportField, RegExp][] = [
  [
    'inStock',
    /^((esta|is) )?(disponibles?|disponibilidad|available|availability|(en|in|hay) (stock|existencias?|inventario)|hay)( si no)?$/,
  ],
  [
    'sold',
    /^((ya|esta|is) )?((vendid|agotad|apartad|reservad)[oa]s?( [oa])?|se vendio|sold( out)?|reserved|out of stock|no disponible)( si no)?$/,
  ],
  [
    'status',
    /^((stock|inventory|product|item|sales?) )?(estado|estatus|status|situacion)( (del? )?(la )?(producto|articulo|prenda|pieza|venta|stock|inventario|existencias?|actual))?$/,
  ],
]

const COUNT = /^-?\d+([.,]0+)?( ?[a-z]+\.?)?$/i

/** Finds the columns that say whether a piece is still there. Under "Disponible" may be a count. */
export function findStockMarks(
  headers: string[],
  fields: (ImportField | null)[],
  rows: Row[],
): void {
  for (const [column, header] of headers.entries()) {
    const [mark] = MARKS.find(([, pattern]) => pattern.test(headerWords(header))) ?? []
    if (!mark || (fields[column] && fields[column] !== 'stock')) continue
    const sample = sampleOf(rows, column)
    const counts = sample.filter((text) => COUNT.test(text)).map((text) => parseInt(text))
    const isStock = fields[column] === 'stock'
    if (isStock && (counts.length > 0 || sample.length === 0)) continue
    if (mark === 'inStock' && counts.length > 0 && !fields.includes('stock')) {
      fields[column] = 'stock'
      continue
    }
    // How many were sold, or a second count, is for the owner to make sense of.
    const isTally = counts.some((count) => count > 1 || (mark === 'sold' && /s$/i.test(header)))
    if (mark === 'status' || !isTally) fields[column] = mark
  }
}

function isSize(header: string): boolean {
  const words = headerWords(header)
  return LETTER_SIZE.test(words) || /^(talla \w+|(talla )?\d\d?( 5)?)$/.test(words)
}

export function holdsStockOfSize(header: string, sample: string[]): boolean {
  const counts = sample.filter((text) => COUNT.test(text) || Number.isInteger(Number(text)))
  return isSize(header) && counts.length >= sample.length / 2
}

/**
 * One such column could be anything, and beside a column of sizes they are something else. They
 * count together, so that a size whose cells can't be read is an error and isn't dropped.
 */
export function findSizeColumns(
  headers: string[],
  fields: (ImportField | null)[],
  rows: Row[],
): void {
  const columns = headers.flatMap((header, at) => (!fields[at] && isSize(header) ? at : []))
  const hasCounts = columns.some((at) => holdsStockOfSize(headers[at] ?? '', sampleOf(rows, at)))
  if (columns.length < 2 || !hasCounts || fields.includes('size')) return
  for (const column of columns) fields[column] = 'sizeStock'
}

const REMARKS_WITHIN_ROWS = 10_000

/** Any other column in which the owner has written "vendido" or the like. */
export function findRemarks(fields: (ImportField | null)[], rows: Row[]): void {
  const some = rows.slice(0, REMARKS_WITHIN_ROWS)
  for (const [column, field] of fields.entries()) {
    if (field) continue
    const texts = new Set(some.map(({ cells }) => cells[column]))
    if ([...texts].some(isOffSale)) fields[column] = 'remarks'
  }
}

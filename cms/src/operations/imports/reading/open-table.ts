import { MAX_FILE_MEGABYTES } from '@vitrina/shared/operations/import-catalog'
import { excerpt, WHOLE_FILE, type Complain } from '@vitrina/shared/operations/problems'
import { breathe } from '../../../platform/spreadsheets/breathe'
import { decodeText } from '../../../platform/spreadsheets/decode-text'
import {
  DELIMITERS,
  firstRows,
  HEADER_WITHIN_ROWS,
  isBelow,
  overlongRows,
} from '../../../platform/spreadsheets/read-table'
import {
  MAX_UNPACKED_MEGABYTES,
  readXlsx,
  type Worksheet,
} from '../../../platform/spreadsheets/read-xlsx'
import { MAX_COLUMNS, UnreadableFile, type Row } from '../../../platform/spreadsheets/rows'
import { splitCsv } from '../../../platform/spreadsheets/split-csv'
import type { Layout } from './cells/layout'
import { detectFields, hasAnyHeader, missingFields } from './detect-fields'
import { ownLayout } from './layouts/own-layout'
import { sheetLayout } from './layouts/sheet'
import { shopifyLayout } from './layouts/shopify'
import { tiendanubeLayout } from './layouts/tiendanube'
import { wooCommerceLayout } from './layouts/woocommerce'

const LAYOUTS = [ownLayout, shopifyLayout, wooCommerceLayout, tiendanubeLayout]

interface Heading {
  header: Row
  layout: Layout
  /** It has columns for the name and the price. */
  isRecognised: boolean
  knownColumns: number
}

function width(row: Row): number {
  return row.cells.filter(Boolean).length
}

function asHeading(header: Row): Heading {
  const layout =
    LAYOUTS.find(({ signs }) => signs.every((names) => hasAnyHeader(header.cells, names))) ??
    sheetLayout
  const fields = detectFields(header.cells, layout)
  const isRecognised = missingFields(fields).length === 0
  return { header, layout, isRecognised, knownColumns: fields.filter(Boolean).length }
}

/**
 * The first row with the columns that a catalogue needs. Failing that, so that the owner can map
 * it, the first that is nearly as wide as the table: a title is narrower.
 */
function findHeader(rows: Row[]): Heading | undefined {
  const candidates = rows.filter((row) => width(row) > 1)
  for (const row of candidates) {
    const heading = asHeading(row)
    if (heading.isRecognised) return heading
  }
  const widest = Math.max(...candidates.map(width))
  const header = candidates.find((row) => width(row) > widest * 0.6)
  return header && asHeading(header)
}

/** Among what each delimiter, or each sheet of a workbook, would give. */
function bestHeader<Found extends Heading>(headings: Found[]): Found {
  const [likeliest] = headings.toSorted(
    (a, b) => b.knownColumns - a.knownColumns || width(b.header) - width(a.header),
  )
  if (!likeliest) throw new UnreadableFile('unknownLayout')
  return headings.find(({ isRecognised }) => isRecognised) ?? likeliest
}

const MAX_ROWS = 200_000
const MAX_CELLS = 100 * MAX_ROWS
const MEGABYTE = 1024 * 1024
const ZIP = [0x50, 0x4b, 3, 4]
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0]
const OTHER_TEXT = /^\s*(%PDF|<[?!a-z]|\{\\rtf|\[?\s*\{\s*")/i

export interface CatalogTable extends Heading {
  rows: Row[]
}

async function gather(
  heading: Heading,
  source: Iterable<Row> | AsyncIterable<Row>,
): Promise<CatalogTable> {
  const rows: Row[] = []
  let cells = 0
  let characters = 0
  for await (const row of source) {
    if (isBelow(heading.header, row)) rows.push(row)
    cells += row.cells.length
    // A workbook can show one long string in every cell.
    for (const cell of row.cells) characters += cell.length
    if (rows.length > MAX_ROWS) throw new UnreadableFile('tooManyRows', { limit: MAX_ROWS })
    if (cells > MAX_CELLS) throw new UnreadableFile('tooManyCells', { limit: MAX_COLUMNS })
    if (characters > MAX_UNPACKED_MEGABYTES * MEGABYTE) {
      throw new UnreadableFile('unpacksTooLarge', { limit: MAX_UNPACKED_MEGABYTES })
    }
    await breathe()
  }
  return { ...heading, rows }
}

async function openText(bytes: Uint8Array, complain: Complain): Promise<CatalogTable> {
  const text = decodeText(bytes)
  if (text === null || OTHER_TEXT.test(text.slice(0, 100))) throw new UnreadableFile('notText')
  if (!text.trim()) throw new UnreadableFile('noProducts')
  const heading = bestHeader(
    DELIMITERS.flatMap((delimiter) => {
      const found = findHeader(firstRows(text, delimiter))
      return found ? [{ ...found, delimiter }] : []
    }),
  )
  const table = await gather(heading, splitCsv(text, heading.delimiter))
  for (const { number } of overlongRows(table))
    complain('extraCells', { row: number, column: null })
  return table
}

async function headingOf(sheet: Worksheet): Promise<Heading | undefined> {
  const rows: Row[] = []
  for await (const row of sheet.rows()) if (rows.push(row) === HEADER_WITHIN_ROWS) break
  return findHeader(rows)
}

async function openWorkbook(bytes: Uint8Array, complain: Complain): Promise<CatalogTable> {
  const headings: (Heading & { sheet: Worksheet })[] = []
  for (const sheet of await readXlsx(bytes)) {
    const found = await headingOf(sheet)
    if (found) headings.push({ ...found, sheet })
  }
  const heading = bestHeader(headings)
  for (const { sheet } of headings.filter((other) => other !== heading && other.isRecognised)) {
    complain('otherSheet', WHOLE_FILE, { value: excerpt(sheet.name) })
  }
  return gather(heading, heading.sheet.rows())
}

/** A file's header and rows, whatever its kind. Throws `UnreadableFile`. */
export async function openTable(bytes: Uint8Array, complain: Complain): Promise<CatalogTable> {
  const startsWith = (mark: number[]): boolean => mark.every((byte, at) => bytes[at] === byte)
  if (bytes.length > MAX_FILE_MEGABYTES * MEGABYTE) {
    throw new UnreadableFile('tooLarge', { limit: MAX_FILE_MEGABYTES })
  }
  if (startsWith(OLD_OFFICE)) throw new UnreadableFile('oldExcel')
  return startsWith(ZIP) ? openWorkbook(bytes, complain) : openText(bytes, complain)
}

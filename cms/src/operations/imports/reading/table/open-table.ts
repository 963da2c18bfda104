import { MAX_FILE_MEGABYTES, type ImportColumn } from '@vitrina/shared/operations/import-catalog'
import {
  excerpt,
  WHOLE_FILE,
  type Complain,
  type ProblemCode,
} from '@vitrina/shared/operations/problems'
import type { Encoding } from '@vitrina/shared/platform/encodings'
import { breathe } from '../../../../platform/spreadsheets/breathe'
import { decodeText } from '../../../../platform/spreadsheets/decode-text'
import { findGarbled } from '../../../../platform/spreadsheets/find-garbled'
import {
  DELIMITERS,
  firstRows,
  HEADER_WITHIN_ROWS,
  isBelow,
  overlongRows,
  type Table,
} from '../../../../platform/spreadsheets/read-table'
import {
  MAX_UNPACKED_MEGABYTES,
  readXlsx,
  type Worksheet,
} from '../../../../platform/spreadsheets/read-xlsx'
import { MAX_COLUMNS, UnreadableFile, type Row } from '../../../../platform/spreadsheets/rows'
import { splitCsv } from '../../../../platform/spreadsheets/split-csv'
import { detectFields, hasAnyHeader } from './detect-fields'
import { mapColumns } from './map-columns'
import { unmetNeeds, type TableKind, type TableLayout } from './table-kind'

interface Heading {
  header: Row
  /** It has the columns that its kind of file needs. */
  isRecognised: boolean
  knownColumns: number
}

type Judge = (header: Row) => Heading

function width(row: Row): number {
  return row.cells.filter(Boolean).length
}

/**
 * The first row with the columns that are needed. Failing that, so that the owner can map
 * it, the first that is nearly as wide as the table: a title is narrower. A single column is a table
 * only under a header that is enough by itself.
 */
function findHeader(rows: Row[], asHeading: Judge): Heading | undefined {
  const candidates = rows.filter((row) => width(row) > 1)
  if (candidates.length === 0) return rows.map(asHeading).find(({ isRecognised }) => isRecognised)
  for (const row of candidates) {
    const heading = asHeading(row)
    if (heading.isRecognised) return heading
  }
  const widest = Math.max(...candidates.map(width))
  const header = candidates.find((row) => width(row) > widest * 0.6)
  return header && asHeading(header)
}

/** Among what each delimiter, or each sheet of a workbook, would give. */
function bestHeader<Found extends Heading>(all: Found[]): Found {
  // The wrong delimiter makes a single column of any table.
  const wide = all.filter(({ header }) => width(header) > 1)
  const headings = wide.length > 0 ? wide : all
  const [likeliest] = headings.toSorted(
    (a, b) => b.knownColumns - a.knownColumns || width(b.header) - width(a.header),
  )
  if (!likeliest) throw new UnreadableFile('unknownLayout')
  return headings.find(({ isRecognised }) => isRecognised) ?? likeliest
}

export const MAX_ROWS = 200_000
export const MAX_CELLS = 100 * MAX_ROWS
const MEGABYTE = 1024 * 1024
const ZIP = [0x50, 0x4b, 3, 4]
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0]
const OTHER_TEXT = /^\s*(%PDF|<[?!a-z]|\{\\rtf|\[?\s*\{\s*")/i

async function gather(header: Row, source: Iterable<Row> | AsyncIterable<Row>): Promise<Table> {
  const rows: Row[] = []
  let cells = 0
  let characters = 0
  for await (const row of source) {
    if (isBelow(header, row)) rows.push(row)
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
  return { header, rows }
}

async function openText(text: string, asHeading: Judge, complain: Complain): Promise<Table> {
  if (OTHER_TEXT.test(text.slice(0, 100))) throw new UnreadableFile('notText')
  if (!text.trim()) throw new UnreadableFile('empty')
  const heading = bestHeader(
    DELIMITERS.flatMap((delimiter) => {
      const found = findHeader(firstRows(text, delimiter), asHeading)
      return found ? [{ ...found, delimiter }] : []
    }),
  )
  const table = await gather(heading.header, splitCsv(text, heading.delimiter))
  for (const { number } of overlongRows(table))
    complain('extraCells', { row: number, column: null })
  return table
}

async function headingOf(sheet: Worksheet, asHeading: Judge): Promise<Heading | undefined> {
  const rows: Row[] = []
  for await (const row of sheet.rows()) if (rows.push(row) === HEADER_WITHIN_ROWS) break
  return findHeader(rows, asHeading)
}

async function openWorkbook(
  bytes: Uint8Array,
  asHeading: Judge,
  complain: Complain,
): Promise<Table> {
  const headings: (Heading & { sheet: Worksheet })[] = []
  for (const sheet of await readXlsx(bytes)) {
    const found = await headingOf(sheet, asHeading)
    if (found) headings.push({ ...found, sheet })
  }
  const heading = bestHeader(headings)
  for (const { sheet } of headings.filter((other) => other !== heading && other.isRecognised)) {
    complain('otherSheet', WHOLE_FILE, { value: excerpt(sheet.name) })
  }
  return gather(heading.header, heading.sheet.rows())
}

export interface TableChoices<Field> {
  encoding?: Encoding
  /** A column's header to its field, or to null to ignore it. */
  mapping?: Record<string, Field | null>
}

export interface MappedTable<Field, Layout> extends Table {
  layout: Layout
  columns: ImportColumn<Field>[]
  /** False until the owner mends the mapping, which has been complained of. */
  isReadable: boolean
}

export interface OpenedFile<Field, Layout> {
  /** Null for a workbook, and for a file that is not text. */
  encoding: Encoding | null
  /** Null for a file that can't be read as one, which has been complained of. */
  table: MappedTable<Field, Layout> | null
}

/** A CSV's or a workbook's rows, with the layout that its header shows and each column's field. */
export async function openTable<Field extends string, Layout extends TableLayout<Field>>(
  bytes: Uint8Array,
  kind: TableKind<Field, Layout>,
  choices: TableChoices<Field>,
  complainOfKind: Complain,
): Promise<OpenedFile<Field, Layout>> {
  const codes: Partial<Record<string, ProblemCode>> = kind.problems
  const complain: Complain = (code, ...rest) => complainOfKind(codes[code] ?? code, ...rest)
  const startsWith = (mark: number[]): boolean => mark.every((byte, at) => bytes[at] === byte)
  let encoding: Encoding | null = null

  function detect(
    { cells }: Row,
    rows: Row[] = [],
  ): { layout: Layout; detected: (Field | null)[] } {
    const layout =
      kind.layouts.find(({ signs }) => signs.every((names) => hasAnyHeader(cells, names))) ??
      kind.plainLayout
    return { layout, detected: detectFields(cells, layout, kind, rows) }
  }

  function asHeading(header: Row): Heading {
    const { detected } = detect(header)
    const isRecognised = unmetNeeds(detected, kind).length === 0
    return { header, isRecognised, knownColumns: detected.filter(Boolean).length }
  }

  function readRows(): Promise<Table> {
    if (bytes.length > MAX_FILE_MEGABYTES * MEGABYTE) {
      throw new UnreadableFile('tooLarge', { limit: MAX_FILE_MEGABYTES })
    }
    if (startsWith(OLD_OFFICE)) throw new UnreadableFile('oldExcel')
    if (startsWith(ZIP)) return openWorkbook(bytes, asHeading, complain)
    encoding = choices.encoding ?? null
    const decoded = decodeText(bytes, choices.encoding)
    if (!decoded) throw new UnreadableFile('notText')
    encoding = decoded.encoding
    return openText(decoded.text, asHeading, complain)
  }

  try {
    const table = await readRows()
    const garbled = await findGarbled([table.header, ...table.rows], encoding)
    if (garbled) {
      complain('garbledText', WHOLE_FILE, { row: garbled.row, value: excerpt(garbled.example) })
    }
    const { layout, detected } = detect(table.header, table.rows)
    const mapped = mapColumns({ ...table, detected }, kind, choices.mapping ?? {}, complain)
    return { encoding, table: { ...table, layout, ...mapped } }
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error
    const { code, details } = error
    const place = { row: details.row ?? null, column: null }
    complain(code === 'empty' ? kind.problems.empty : code, place, details)
    return { encoding, table: null }
  }
}

import { breathe } from '../spreadsheets/breathe'
import { MAX_COLUMNS, UnreadableFile, type Row } from '../spreadsheets/rows'
import { splitCsv } from '../spreadsheets/split-csv'
import { MAX_UNPACKED_MEGABYTES } from '../spreadsheets/xlsx/open-zip'
import { readXlsx, type Worksheet } from '../spreadsheets/xlsx/read-xlsx'
import { decodeText } from './decode-text'
import { bestHeader, findHeader, type Heading } from './find-header'
import { MAX_FILE_MEGABYTES } from './import-catalog'
import { excerpt, WHOLE_FILE, type Complain } from './problems'
import { checkWidths, DELIMITERS, firstRows, HEADER_WITHIN_ROWS, isBelow } from './read-table'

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
  checkWidths(table, complain)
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

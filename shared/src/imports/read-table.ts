import { UnreadableFile, type Row } from '../spreadsheets/rows'
import { splitCsv } from '../spreadsheets/split-csv'
import { WHOLE_FILE, type Complain } from './problems'

export interface Table {
  header: Row
  rows: Row[]
}

export const DELIMITERS = [',', ';', '\t', '|']
export const HEADER_WITHIN_ROWS = 30
const HEADER_WITHIN_CHARACTERS = 500_000

/** The rows among which a header may stand, or fewer if this delimiter makes nonsense of them. */
export function firstRows(text: string, delimiter: string): Row[] {
  const rows: Row[] = []
  try {
    for (const row of splitCsv(text.slice(0, HEADER_WITHIN_CHARACTERS), delimiter)) {
      if (rows.push(row) === HEADER_WITHIN_ROWS) break
    }
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error
  }
  return rows
}

/** What stands above the header is left out, and so is the header where it is repeated. */
export function isBelow(header: Row, row: Row): boolean {
  const repeats = header.cells.every((name, index) => name === (row.cells[index] ?? ''))
  return row.number > header.number && !repeats
}

/** A row with more cells than its header has slid sideways, so none of them can be trusted. */
export function checkWidths({ header, rows }: Table, complain: Complain): void {
  for (const { number, cells } of rows) {
    if (cells.findLastIndex(Boolean) >= header.cells.length) {
      complain('extraCells', { row: number, column: null })
    }
  }
}

/** Reads a small CSV at one go. The delimiter is whichever one reveals a header. */
export function readTable(
  text: string,
  isHeader: (cells: string[]) => boolean,
  complain: Complain,
): Table | undefined {
  for (const delimiter of DELIMITERS) {
    const header = firstRows(text, delimiter).find((row) => isHeader(row.cells))
    if (!header) continue
    try {
      const rows = [...splitCsv(text, delimiter)].filter((row) => isBelow(header, row))
      checkWidths({ header, rows }, complain)
      return { header, rows }
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error
      complain(error.code, { row: error.details.row ?? null, column: null }, error.details)
      return undefined
    }
  }
  complain('unknownLayout', WHOLE_FILE)
  return undefined
}

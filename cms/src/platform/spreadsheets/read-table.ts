import { UnreadableFile, type Row } from './rows'
import { splitCsv } from './split-csv'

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
export function overlongRows({ header, rows }: Table): Row[] {
  return rows.filter(({ cells }) => cells.findLastIndex(Boolean) >= header.cells.length)
}

/** Reads a small CSV at one go, with whichever delimiter reveals a header. Throws `UnreadableFile`. */
export function readTable(text: string, isHeader: (cells: string[]) => boolean): Table {
  for (const delimiter of DELIMITERS) {
    const header = firstRows(text, delimiter).find((row) => isHeader(row.cells))
    if (!header) continue
    return { header, rows: [...splitCsv(text, delimiter)].filter((row) => isBelow(header, row)) }
  }
  throw new UnreadableFile('unknownLayout')
}

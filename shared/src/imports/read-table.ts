import { CsvError, parse, type Options } from 'csv-parse/sync'
import { WHOLE_FILE, type Complain } from './problems'

export interface Row {
  /** As a spreadsheet numbers it: a cell with line breaks still takes one row. */
  number: number
  cells: string[]
}

export interface Table {
  header: Row
  rows: Row[]
}

const DELIMITERS = [',', ';', '\t', '|']
const HEADER_WITHIN_ROWS = 30

function split(text: string, options: Options): Row[] {
  const records: string[][] = parse(text, {
    ...options,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
  })
  return records.map((cells, index) => ({
    number: index + 1,
    cells: cells.map((cell) => cell.trim()),
  }))
}

function findHeader(
  text: string,
  isHeader: (cells: string[]) => boolean,
): { header: Row; delimiter: string } | undefined {
  for (const delimiter of DELIMITERS) {
    const first = split(text, { delimiter, to: HEADER_WITHIN_ROWS, skip_records_with_error: true })
    const header = first.find((row) => isHeader(row.cells))
    if (header) return { header, delimiter }
  }
  return undefined
}

/** The delimiter is whichever one reveals a header. What stands above the header is left out. */
export function readTable(
  text: string,
  isHeader: (cells: string[]) => boolean,
  complain: Complain,
): Table | undefined {
  const found = findHeader(text, isHeader)
  if (!found) {
    complain('unknownLayout', WHOLE_FILE)
    return undefined
  }
  const { header, delimiter } = found
  try {
    const rows = split(text, { delimiter })
      .slice(header.number)
      .filter((row) => row.cells.some(Boolean) && !isHeader(row.cells))
    for (const row of rows) {
      // Its cells have slid sideways, so none of them can be trusted.
      if (row.cells.slice(header.cells.length).some(Boolean)) {
        complain('extraCells', { row: row.number, column: null })
      }
    }
    return { header, rows }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    complain('unclosedQuote', { row: Number(error.records) + 1, column: null })
    return undefined
  }
}

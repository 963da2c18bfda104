import type { Locale } from '@vitrina/shared/i18n/locales'
import { bothTexts, translate } from '@vitrina/shared/i18n/translate'
import { BYTE_ORDER_MARK, csvLine } from '@vitrina/shared/platform/csv'
import { guardFormula } from '@vitrina/shared/platform/guard-formula'
import { overlongRows, readTable, type Table } from '../../../platform/spreadsheets/read-table'
import { UnreadableFile } from '../../../platform/spreadsheets/rows'
import { readIds, readKey, writeKey, type ExportEntry, type ImportEntry } from './entry'
import { FileProblem, quotedId } from './file-problem'

const COLUMNS = ['id', 'context', 'notes', 'source', 'previous', 'translation', 'twins'] as const
type Column = (typeof COLUMNS)[number]

/** What a spreadsheet leaves of a text that it took for a formula. */
const SPREADSHEET_ERROR = /^(#[¿¡]?[A-Z/0]{3,}[?!]|#N\/[AD]|Err:\d{3})$/

export function writeCsv(entries: ExportEntry[], reader: Locale): string {
  const header = COLUMNS.map((column) => translate(reader, `translationFile.column.${column}`))
  const rows = entries.map(({ key, context, notes, source, previous, twinIds }) => [
    writeKey(key),
    context,
    notes.join('\n'),
    source.trim(),
    previous.trim(),
    '',
    twinIds.join(' '),
  ])
  return BYTE_ORDER_MARK + [header, ...rows].map(csvLine).join('')
}

function folded(name: string): string {
  return name
    .normalize('NFD')
    .replace(/[^a-z]/gi, '')
    .toLowerCase()
}

function isColumn(column: Column, cell: string): boolean {
  return Object.values(bothTexts(`translationFile.column.${column}`))
    .map(folded)
    .includes(folded(cell))
}

function isHeader(cells: string[]): boolean {
  const has = (column: Column): boolean => cells.some((cell) => isColumn(column, cell))
  return has('id') && has('translation')
}

function columnIndex(header: string[], column: Column): number {
  const [name, repeated] = header.filter((cell) => isColumn(column, cell))
  if (repeated) throw new FileProblem('repeatedColumn', { name: quotedId(repeated) })
  return name ? header.indexOf(name) : -1
}

function unguard(cell: string): string {
  const bare = cell.slice(1).trimStart()
  return cell.startsWith("'") && guardFormula(bare) !== bare ? cell.slice(1) : cell
}

function openTable(text: string): Table {
  try {
    return readTable(text, isHeader)
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error
    if (error.code !== 'unclosedQuote') throw new FileProblem('unknownFormat')
    throw new FileProblem('unclosedQuote', { row: error.details.row ?? 1 })
  }
}

export function readCsv(text: string): ImportEntry[] {
  const table = openTable(text)
  const [overlong] = overlongRows(table)
  if (overlong) throw new FileProblem('extraCells', { row: overlong.number })
  const idAt = columnIndex(table.header.cells, 'id')
  const translationAt = columnIndex(table.header.cells, 'translation')
  const twinsAt = columnIndex(table.header.cells, 'twins')

  return table.rows.flatMap(({ number: row, cells }): ImportEntry[] => {
    const id = cells[idAt] ?? ''
    const translation = unguard(cells[translationAt] ?? '')
    const key = readKey(id)
    // A note or a total under the table holds nothing that could be lost.
    if (!key && !translation) return []
    if (!id) throw new FileProblem('noId', { row })
    if (!key) throw new FileProblem('unknownIdAtRow', { id: quotedId(id), row })
    if (SPREADSHEET_ERROR.test(translation)) {
      throw new FileProblem('spreadsheetError', { row, value: translation })
    }
    const twinIds = readIds(cells[twinsAt] ?? '')
    return [{ key, twinIds, translation, progress: translation ? 'done' : 'untouched' }]
  })
}

import { LOCALES } from '../i18n/locales'
import { columnLetters } from '../spreadsheets/column-letters'
import { detectFields, missingFields } from './detect-fields'
import type { ImportColumn } from './import-catalog'
import type { ImportChoices } from './import-choices'
import { isTextField, type BaseField, type ImportField } from './import-fields'
import type { Layout } from './layouts/layout'
import type { CatalogTable } from './open-table'
import { excerpt, type Complain } from './problems'

const SAMPLE_WITHIN_ROWS = 500
const MAX_HEADER_LENGTH = 100

export function fieldsOf({ headers }: Layout): ImportField[] {
  const bases = Object.keys(headers) as BaseField[]
  const localized = bases
    .filter(isTextField)
    .flatMap((base) => LOCALES.map((locale) => `${base}.${locale}` as const))
  return [...bases, ...localized]
}

function describeColumns({ header, rows, layout }: CatalogTable): ImportColumn[] {
  const fields = detectFields(header.cells, layout)
  const some = rows.slice(0, SAMPLE_WITHIN_ROWS)
  const width = Math.max(header.cells.length, ...some.map(({ cells }) => cells.length))
  const names = new Set<string>()
  return Array.from({ length: width }, (_, index) => {
    const text = (header.cells[index] ?? '').slice(0, MAX_HEADER_LENGTH).replace(/\s+/g, ' ')
    const name = text && !names.has(text) ? text : `${text} (${columnLetters(index)})`.trim()
    names.add(name)
    const sample = some.find(({ cells }) => cells[index])?.cells[index] ?? ''
    return { header: name, field: fields[index] ?? null, sample: excerpt(sample) }
  })
}

/** Every column in its place, with the owner's mapping over what was detected. */
export function mapColumns(
  table: CatalogTable,
  mapping: ImportChoices['mapping'] = {},
  complain: Complain,
): ImportColumn[] {
  const row = table.header.number
  const chosen = new Map(Object.entries(mapping))
  const moved = new Set(chosen.values())
  // Pictures may come in several columns.
  moved.delete('pictures')
  const columns = describeColumns(table).map((column) => {
    const detected = moved.has(column.field) ? null : column.field
    const field = chosen.get(column.header)
    return { ...column, field: field === undefined ? detected : field }
  })

  for (const name of chosen.keys()) {
    if (columns.some(({ header }) => header === name)) continue
    complain('unknownColumn', { row, column: excerpt(name) })
  }
  const fields = columns.map(({ field }) => field)
  for (const [index, { header, field }] of columns.entries()) {
    const isRepeat = field && field !== 'pictures' && fields.indexOf(field) < index
    if (isRepeat) complain('repeatedColumn', { row, column: header })
  }
  for (const field of missingFields(fields)) {
    complain(field === 'name' ? 'noNameColumn' : 'noPriceColumn', { row, column: null })
  }
  return columns
}

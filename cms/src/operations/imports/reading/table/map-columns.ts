import type { ImportColumn } from '@vitrina/shared/operations/import-catalog'
import { excerpt, type Complain } from '@vitrina/shared/operations/problems'
import { columnLetters } from '../../../../platform/spreadsheets/column-letters'
import type { Table } from '../../../../platform/spreadsheets/read-table'
import { unmetNeeds, type AnyKind } from './table-kind'

const SAMPLE_WITHIN_ROWS = 500
const MAX_HEADER_LENGTH = 100

interface DetectedTable<Field> extends Table {
  /** By column. */
  detected: (Field | null)[]
}

function describeColumns<Field>(table: DetectedTable<Field>): ImportColumn<Field>[] {
  const { header, rows, detected } = table
  const some = rows.slice(0, SAMPLE_WITHIN_ROWS)
  const width = Math.max(header.cells.length, ...some.map(({ cells }) => cells.length))
  const names = new Set<string>()
  return Array.from({ length: width }, (_, index) => {
    const text = (header.cells[index] ?? '').slice(0, MAX_HEADER_LENGTH).replace(/\s+/g, ' ')
    const name = text && !names.has(text) ? text : `${text} (${columnLetters(index)})`.trim()
    names.add(name)
    const sample = some.find(({ cells }) => cells[index])?.cells[index] ?? ''
    return { header: name, field: detected[index] ?? null, sample: excerpt(sample) }
  })
}

/** Every column in its place, with the owner's mapping over what was detected. */
export function mapColumns<Field extends string>(
  table: DetectedTable<Field>,
  kind: AnyKind<Field>,
  mapping: Record<string, Field | null>,
  complain: Complain,
): { columns: ImportColumn<Field>[]; isReadable: boolean } {
  const isSingle = (field: Field | null): boolean => !!field && !kind.repeatable?.includes(field)
  const chosen = new Map(Object.entries(mapping))
  const moved = new Set([...chosen.values()].filter(isSingle))
  const columns = describeColumns(table).map((column) => {
    const detected = moved.has(column.field) ? null : column.field
    const field = chosen.get(column.header)
    return { ...column, field: field === undefined ? detected : field }
  })

  const fields = columns.map(({ field }) => field)
  const unknown = [...chosen.keys()].filter((name) => !columns.some((one) => one.header === name))
  const repeats = columns.filter(({ field }, at) => isSingle(field) && fields.indexOf(field) < at)
  const unmet = unmetNeeds(fields, kind)
  const row = table.header.number
  for (const name of unknown) complain('unknownColumn', { row, column: excerpt(name) })
  for (const { header } of repeats) complain('repeatedColumn', { row, column: header })
  for (const { problem } of unmet) complain(problem, { row, column: null })
  return { columns, isReadable: unknown.length + repeats.length + unmet.length === 0 }
}

import { isRecord } from '@vitrina/shared/platform/is-record'
import type { FieldHook } from 'payload'

type Row = Record<string, unknown>
type RowKey = (row: Row, index: number) => string

function isRows(value: unknown): value is Row[] {
  return Array.isArray(value) && value.every(isRecord)
}

/**
 * An array's `beforeValidate` hook. A row sent without its id would count as new, and lose its other
 * language or its stock, so it takes the id of the stored row with the same key.
 */
export function keepRowIds(keyOf: RowKey = (_row, index) => String(index)): FieldHook {
  return ({ value, previousValue }) => {
    if (!isRows(value) || !isRows(previousValue)) return value
    const sent = new Set(value.map((row) => row.id))
    const free = new Map(
      previousValue.flatMap((row, index) =>
        sent.has(row.id) ? [] : [[keyOf(row, index), row.id]],
      ),
    )
    return value.map((row, index) => (row.id ? row : { ...row, id: free.get(keyOf(row, index)) }))
  }
}

import type { ImportField, TextField } from '@vitrina/shared/operations/import-fields'
import type { Row } from '../../../../platform/spreadsheets/rows'
import type { Group } from './layout'
import type { Cell, Sheet } from './sheet'

// An owner may write a product's own cells on any one of its rows, or sort the sheet.

function findRow(isFilled: (row: Row) => string, { first, rows }: Group, sheet: Sheet): Row {
  // A WooCommerce variation's text is its own.
  return isFilled(first) || sheet.has('parent') ? first : (rows.find(isFilled) ?? first)
}

export function rowWith(field: TextField, group: Group, sheet: Sheet): Row {
  return findRow((row) => sheet.anyText(row, field).text, group, sheet)
}

export function cellWith(field: ImportField, group: Group, sheet: Sheet): Cell {
  const row = findRow((candidate) => sheet.cell(candidate, field).text, group, sheet)
  return sheet.cell(row, field)
}

import { MAX_NAME_LENGTH } from '@vitrina/shared/catalog/catalog-terms'
import { fold, slugify } from '@vitrina/shared/platform/slugify'
import { breathe } from '../../../../platform/spreadsheets/breathe'
import type { Row } from '../../../../platform/spreadsheets/rows'
import type { Group } from '../cells/layout'
import { isBlank, lineOf, readLine } from '../cells/read-cells'
import { optionCells } from '../cells/read-options'
import type { Cell, Sheet } from '../cells/sheet'

const TOTAL = /^(gran |grand |sub ?)?total(es|s)?( general)?:?$/i

function hasOptionValue(row: Row, sheet: Sheet): boolean {
  return optionCells(row, sheet).some(({ value }) => value.length > 0)
}

/** A row that only adds a picture is none. */
function isVariant(row: Row, sheet: Sheet): boolean {
  const fields = ['price', 'salePrice', 'sku', 'stock'] as const
  return fields.some((field) => !isBlank(sheet.cell(row, field))) || hasOptionValue(row, sheet)
}

function toGroup(handle: string, rows: [Row, ...Row[]], sheet: Sheet): Group {
  const nameOf = (row: Row): string => fold(lineOf(sheet.anyText(row, 'name'), sheet))
  // The product's own cells are on its first row, unless someone has sorted the sheet.
  const [first = rows[0], ...others] = rows.filter(nameOf)
  const isKeyed = sheet.cell(first, 'handle').text !== ''
  for (const row of others.filter((other) => nameOf(other) !== nameOf(first))) {
    const cell = isKeyed ? sheet.cell(row, 'handle') : sheet.anyText(row, 'name')
    sheet.complain(isKeyed ? 'repeatedHandle' : 'similarName', cell, { row: first.number })
  }
  return { handle, first, rows, variants: rows.filter((row) => isVariant(row, sheet)) }
}

export function handleFrom(cell: Cell, sheet: Sheet): string {
  return slugify(readLine(cell, MAX_NAME_LENGTH, sheet))
}

/** `handleOf` gives nothing for a row that belongs to no product. */
export async function groupRows(
  rows: Row[],
  sheet: Sheet,
  handleOf: (row: Row) => string,
): Promise<Group[]> {
  const byHandle = new Map<string, [Row, ...Row[]]>()
  for (const row of rows) {
    const handle = handleOf(row)
    if (handle && !byHandle.get(handle)?.push(row)) byHandle.set(handle, [row])
    await breathe()
  }
  const groups: Group[] = []
  for (const [handle, ofProduct] of byHandle) {
    groups.push(toGroup(handle, ofProduct, sheet))
    await breathe()
  }
  return groups
}

/**
 * Rows go together by their handle, or else by their name. A row with a size or colour and
 * neither goes on with the product above it, as under a merged cell.
 */
export function groupByName(rows: Row[], sheet: Sheet): Promise<Group[]> {
  let above = ''

  function handleOf(row: Row): string {
    const handle = sheet.cell(row, 'handle')
    const name = sheet.anyText(row, 'name')
    if (handle.text && sheet.layout.isVerbatim) return readLine(handle, MAX_NAME_LENGTH, sheet)
    if (!handle.text && !name.text && above && hasOptionValue(row, sheet)) return above
    if (TOTAL.test(row.cells.find(Boolean) ?? '') && (!name.text || TOTAL.test(name.text))) {
      sheet.complain('totalRow', { row: row.number, column: null })
      return ''
    }
    const slug = slugify(lineOf(handle.text ? handle : name, sheet)).slice(0, MAX_NAME_LENGTH)
    if (!slug && (name.text || isVariant(row, sheet))) sheet.complain('missingName', name)
    return slug
  }

  return groupRows(rows, sheet, (row) => (above = handleOf(row)))
}

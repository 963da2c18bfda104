import { MAX_NAME_LENGTH } from '@vitrina/shared/catalog/catalog-terms'
import type { ImportField } from '@vitrina/shared/operations/import-fields'
import { fold, slugify } from '@vitrina/shared/platform/slugify'
import { firstFree } from '../../../../platform/fields/first-free'
import { breathe } from '../../../../platform/spreadsheets/breathe'
import type { Row } from '../../../../platform/spreadsheets/rows'
import type { Group } from '../cells/layout'
import { optionValueKey } from '../cells/option-keys'
import { isBlank, lineOf, readLine } from '../cells/read-cells'
import { hasOptionValue, optionCells } from '../cells/read-options'
import { codeKey } from '../cells/read-values'
import { perSheet, type Cell, type Sheet } from '../cells/sheet'

/** In a handle that is made of a name and a code, with room for a number after them. */
const MAX_STEM_LENGTH = 180
const MAX_CODE_LENGTH = 60
const TOTAL = /^(gran |grand |sub ?)?total(es|s)?( general)?:?$/i

/** A row that only adds a picture is none. */
function isVariant(row: Row, sheet: Sheet): boolean {
  const fields = ['price', 'salePrice', 'sku', 'stock'] as const
  return fields.some((field) => !isBlank(sheet.cell(row, field))) || hasOptionValue(row, sheet)
}

/** A template's row that has only its number, and zeros from formulas. */
function isUnused(row: Row, sheet: Sheet): boolean {
  const amounts = (['price', 'salePrice', 'stock'] as const).map((field) => sheet.cell(row, field))
  const hasAmount = amounts.some(({ text }) => /[^-–—$0., ]/.test(text))
  return !hasAmount && !hasOptionValue(row, sheet) && !sheet.anyText(row, 'description').text
}

type Rows = [Row, ...Row[]]

/** The export has a product's names on all its rows, and an edit to only one would be lost. */
function checkSameNames(row: Row, first: Row, sheet: Sheet): void {
  const names = new Map(sheet.texts(first, 'name'))
  for (const [locale, cell] of sheet.texts(row, 'name')) {
    if (cell.text !== names.get(locale)?.text)
      sheet.complain('nameDiffers', cell, { row: first.number })
  }
}

function toGroup(handle: string, rows: Rows, sheet: Sheet): Group {
  const nameOf = (row: Row): string => fold(lineOf(sheet.anyText(row, 'name'), sheet))
  // The product's own cells are on its first row, unless someone has sorted the sheet.
  const [first = rows[0], ...others] = rows.filter(nameOf)
  const hasHandle = isKeyed(rows, sheet)
  for (const row of others) {
    if (sheet.has('productId')) checkSameNames(row, first, sheet)
    if (sheet.has('productId') || nameOf(row) === nameOf(first)) continue
    const cell = hasHandle ? sheet.cell(row, 'handle') : sheet.anyText(row, 'name')
    sheet.complain(hasHandle ? 'repeatedHandle' : 'similarName', cell, { row: first.number })
  }
  return { handle, hasHandle, first, rows, variants: rows.filter((row) => isVariant(row, sheet)) }
}

function isKeyed(rows: Row[], sheet: Sheet): boolean {
  return rows.some((row) => sheet.cell(row, 'handle').text)
}

/** Whether their options tell all of them apart, and none lacks one that the others have. */
function areVariants(rows: Row[], sheet: Sheet): boolean {
  const choices = rows
    .filter((row) => isVariant(row, sheet))
    .map((row) =>
      optionCells(row, sheet).map(({ value }) => optionValueKey(value[0]?.[1].text ?? '')),
    )
  const distinct = (key: (values: string[]) => string): number => new Set(choices.map(key)).size
  return (
    distinct((values) => values.join('\n')) === choices.length &&
    distinct((values) => values.map(Boolean).join()) <= 1
  )
}

/** A row without a name stays with the one above it. */
function partition(rows: Row[], sheet: Sheet, keyOf: (row: Row) => string): Map<string, Rows> {
  const parts = new Map<string, Rows>()
  let key = ''
  for (const row of rows) {
    if (sheet.anyText(row, 'name').text) key = keyOf(row)
    if (!parts.get(key)?.push(row)) parts.set(key, [row])
  }
  return parts
}

const TELLING_HEADER = /^(marca|modelo|brand|model)$/

/** The columns in which one product's rows should agree. */
const tellingIn = perSheet(({ columns }) =>
  columns.flatMap(({ header, field }, at) => {
    const isTelling = field
      ? /^(category|description)/.test(field)
      : TELLING_HEADER.test(fold(header))
    return isTelling ? at : []
  }),
)

function differIn(rows: Row[], column: number): boolean {
  return new Set(rows.flatMap(({ cells }) => fold(cells[column] ?? '') || [])).size > 1
}

/**
 * Sizes tell rows apart, but not that they are one garment. With their own codes, those of different
 * categories are different products. Of any other doubt the owner is told.
 */
function byCategory(handle: string, rows: Rows, sheet: Sheet): [string, Rows][] {
  const differing = sheet.layout.isHomeMade
    ? tellingIn(sheet).filter((at) => differIn(rows, at))
    : []
  const [column] = differing
  if (column === undefined) return [[handle, rows]]
  const categoryOf = (row: Row): string =>
    slugify(sheet.anyText(row, 'category').text).slice(0, MAX_CODE_LENGTH)
  const codes = new Set(rows.map((row) => codeKey(sheet.cell(row, 'sku').text)))
  const parts = partition(rows, sheet, categoryOf)
  if (parts.size > 1 && !parts.has('') && codes.size === rows.length && !codes.has('')) {
    return [...parts].map(([category, part]) => [
      `${handle.slice(0, MAX_STEM_LENGTH)}-${category}`,
      part,
    ])
  }
  sheet.complain('joinedByName', sheet.cellAt(rows[0], column))
  return [[handle, rows]]
}

/** Rows of one name that can't be one product's variants are as many products as they have codes. */
function tellApart(
  handle: string,
  rows: Rows,
  sheet: Sheet,
  [field, ...later]: ImportField[] = ['sku', 'barcode'],
): [string, Rows][] {
  if (!field || rows.length === 1 || areVariants(rows, sheet)) return [[handle, rows]]
  const withOptions = rows.filter((row) => hasOptionValue(row, sheet))
  const staysWhole = new Set(areVariants(withOptions, sheet) ? withOptions : [])
  const parts = partition(rows, sheet, (row) =>
    staysWhole.has(row) ? '' : codeKey(lineOf(sheet.cell(row, field), sheet)),
  )
  if (parts.size === 1) return tellApart(handle, rows, sheet, later)
  if (withOptions.length > 0) sheet.complain('sameName', sheet.anyText(rows[0], 'name'))
  return [...parts].flatMap(([code, part]) => {
    const suffix = slugify(code).slice(0, MAX_CODE_LENGTH)
    const own = suffix ? `${handle.slice(0, MAX_STEM_LENGTH)}-${suffix}` : handle
    return tellApart(own, part, sheet, later)
  })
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
  const byHandle = new Map<string, Rows>()
  for (const row of rows) {
    const handle = handleOf(row)
    if (handle && !byHandle.get(handle)?.push(row)) byHandle.set(handle, [row])
    await breathe()
  }
  const groups: Group[] = []
  const taken = new Set(byHandle.keys())
  for (const [handle, named] of byHandle) {
    const products: [string, Rows][] = isKeyed(named, sheet)
      ? [[handle, named]]
      : tellApart(handle, named, sheet).flatMap((part) => byCategory(...part, sheet))
    taken.delete(handle)
    for (const [wanted, ofProduct] of products) {
      const free = firstFree(wanted, (each) => taken.has(each))
      taken.add(free)
      groups.push(toGroup(free, ofProduct, sheet))
      await breathe()
    }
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
    if (!slug && (name.text || (!isUnused(row, sheet) && isVariant(row, sheet))))
      sheet.complain('missingName', name)
    return slug
  }

  return groupRows(rows, sheet, (row) => (above = handleOf(row)))
}

import { percentBetween } from '@vitrina/shared/catalog/sale-price'
import {
  GUARDED_CODES,
  someValues,
  type SparseVariantValues,
  type VariantField,
} from '@vitrina/shared/catalog/variant-fields'
import { excerpt } from '@vitrina/shared/operations/problems'
import { fold } from '@vitrina/shared/platform/slugify'
import { stripInvisible } from '@vitrina/shared/platform/strip-invisible'
import type { Row } from '../../../../platform/spreadsheets/rows'
import type { Group, Prices } from './layout'
import { isBlank, readLine, readPrice } from './read-cells'
import { gramsIn } from './read-weight'
import type { Cell, Sheet } from './sheet'

/** What Excel leaves of a barcode. */
const ROUNDED = /^\d[.,]\d+E\+\d+$/i
/** A code that was formatted as a number: 8E+12, 7501234567893.00 or 7,501,234,567,893. */
const AS_A_NUMBER = /^(\d([.,]\d+)?E\+\d+|\d{8,}[.,]0+|\d{1,3}([.,]\d{3}){2,}([.,]0+)?)$/i
/** A workbook's number has 15 digits, and zeros after them. */
const LOSES_DIGITS = 1e15
/** What people type to keep a spreadsheet off "0012". */
const KEPT_AS_TEXT = /^(?:'(\d+)|="(\d+)")$/
/** As a barcode is printed: 7 501234 567893. */
const SPACED = /^\d[\d\s]{7,}$/
/** What people type in a cell that they have nothing for. */
const NOTHING = /^('?0+([.,]0+)?|n\/?[ad]|s\/[cn]|sin c[oó]digo|\$ ?-)$/i

type Value = string | number | null | undefined

export function usualPrices(row: Row, sheet: Sheet): Prices {
  const cell = sheet.cell(row, 'price')
  const regular = readPrice(cell, sheet)
  const offered = readPrice(sheet.cell(row, 'salePrice'), sheet)
  const before = readPrice(sheet.cell(row, 'compareAtPrice'), sheet) || null
  const { saleDates } = sheet.layout
  const dates = offered ? saleDates?.(row, sheet) : null
  const noSale = saleDates && sheet.has('salePrice') && { sale: null }
  if (offered && dates !== null && offered < (regular ?? Infinity)) {
    if (regular && (dates?.startsAt || dates?.endsAt)) {
      const sale = { ...dates, percent: percentBetween(regular, offered) }
      return { price: regular, compareAtPrice: before, sale }
    }
    if (!dates?.startsAt) return { price: offered, compareAtPrice: regular, ...noSale }
  }

  if (isBlank(cell)) sheet.complain('missingPrice', cell)
  if (regular === 0) sheet.complain('zeroPrice', cell)
  const tellsOfSales = sheet.has('compareAtPrice') || sheet.has('salePrice')
  // A product with an error is left out, so this 0 is never stored.
  return { price: regular ?? 0, compareAtPrice: tellsOfSales ? before : undefined, ...noSale }
}

function visibleIn(cell: Cell): Cell {
  return { ...cell, text: stripInvisible(cell.text).trim() }
}

/**
 * A SKU or a barcode as it is compared: the same whatever its case, and after a spreadsheet has
 * dropped its leading zeros. Empty where there is none.
 */
export function codeKey(code: string | null | undefined): string {
  const key = fold(code ?? '').trim()
  return NOTHING.test(key) || /^'?[-–—]$/.test(key) ? '' : key.replace(/^0+(?=\d+$)/, '')
}

function readSku(cell: Cell, limit: number, sheet: Sheet): string | null {
  const sku = readLine(cell, limit, sheet)
  if (ROUNDED.test(sku)) sheet.complain('roundedSku', cell, { value: excerpt(sku) })
  if (sheet.layout.isVerbatim) return sku || null
  return isBlank(cell) ? null : sku.replace(/^'/, '') || null
}

/** Undefined for one that was damaged, which leaves the stored code alone. */
function readCode(cell: Cell, limit: number, sheet: Sheet): string | null | undefined {
  const code = readLine(cell, limit, sheet)
    .replace(KEPT_AS_TEXT, '$1$2')
    .replace(SPACED, (digits) => digits.replace(/\s/g, ''))
  if (!AS_A_NUMBER.test(code) && (cell.value ?? 0) < LOSES_DIGITS) return code || null
  sheet.complain('roundedCode', cell, { value: excerpt(code) })
  return undefined
}

function readField(field: VariantField, row: Row, sheet: Sheet): Value {
  const cell = sheet.cell(row, field.name)
  if (field.kind === 'money') return readPrice(cell, sheet, 'unreadableAmount')
  if (field.kind === 'text') {
    return (GUARDED_CODES.includes(field) ? readCode : readSku)(visibleIn(cell), field.max, sheet)
  }
  const grams = isBlank(cell) ? null : gramsIn(cell, row, field, sheet)
  if (grams === undefined) {
    sheet.complain('unreadableWhole', cell, { value: excerpt(cell.text), limit: field.max })
  }
  return grams
}

/**
 * Another shop's weight, cost or barcode. A blank or 0 only means that nobody filled it in, and one
 * that can't be read is not worth the product.
 */
function readExtra(field: VariantField, row: Row, sheet: Sheet): Value {
  const cell = sheet.cell(row, field.name)
  if (isBlank(cell) || NOTHING.test(cell.text)) return undefined
  let isSound = true
  const value = readField(field, row, {
    ...sheet,
    complain: (code, ...rest) => {
      if (code === 'roundedCode' || code === 'weightUnit') sheet.complain(code, ...rest)
      else isSound = false
    },
  })
  if (isSound) return value || undefined
  sheet.complain('unreadValue', cell, { value: excerpt(cell.text) })
  return undefined
}

export function readValues(row: Row, { first }: Group, sheet: Sheet): SparseVariantValues & Prices {
  const { isVerbatim, isHomeMade, prices, inherited } = sheet.layout
  const values = someValues((field) => {
    const { name } = field
    // The prices depend on each other, and on the sale price.
    if (name === 'price' || name === 'compareAtPrice' || !sheet.has(name)) return undefined
    const source = inherited?.includes(name) && isBlank(sheet.cell(row, name)) ? first : row
    return (isVerbatim || name === 'sku' ? readField : readExtra)(field, source, sheet)
  })
  // A row that goes on with the product above it may stand under a merged price too.
  const goesOn = isHomeMade && !sheet.anyText(row, 'name').text && isBlank(sheet.cell(row, 'price'))
  return {
    ...values,
    ...(prices ? prices(row, first, sheet) : usualPrices(goesOn ? first : row, sheet)),
  }
}

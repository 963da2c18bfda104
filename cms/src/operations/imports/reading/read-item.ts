import { DEPARTMENTS, MAX_NAME_LENGTH, MAX_VARIANTS } from '@vitrina/shared/catalog/catalog-terms'
import {
  GUARDED_CODES,
  someValues,
  type SparseVariantValues,
  type VariantField,
} from '@vitrina/shared/catalog/variant-fields'
import { LOCALES, textIn, type Localized } from '@vitrina/shared/i18n/locales'
import type { TextField } from '@vitrina/shared/operations/import-fields'
import type {
  ImportCategory,
  ImportItem,
  ImportOptionValue,
  ImportVariant,
} from '@vitrina/shared/operations/import-item'
import { excerpt } from '@vitrina/shared/operations/problems'
import type { RichText } from '@vitrina/shared/platform/rich-text'
import type { Row } from '../../../platform/spreadsheets/rows'
import { htmlToRichText } from './cells/html-to-rich-text'
import type { Group } from './cells/layout'
import { optionValueKey } from './cells/option-keys'
import {
  isBlank,
  lineOf,
  readFlag,
  readLine,
  readLines,
  readPrice,
  readStock,
  readWhole,
} from './cells/read-cells'
import { readOptions, type ReadOption } from './cells/read-options'
import { readPictures } from './cells/read-pictures'
import type { Cell, Sheet } from './cells/sheet'

/** What Excel leaves of a barcode. */
const ROUNDED = /^\d[.,]\d+E\+\d+$/i
/** A code that was formatted as a number: 8E+12, 7501234567893.00 or 7,501,234,567,893. */
const AS_A_NUMBER = /^(\d([.,]\d+)?E\+\d+|\d{8,}[.,]0+|\d{1,3}([.,]\d{3}){2,}([.,]0+)?)$/i
/** A workbook's number has 15 digits, and zeros after them. */
const LOSES_DIGITS = 1e15
/** What people type to keep a spreadsheet off "0012". */
const KEPT_AS_TEXT = /^(?:'(\d+)|="(\d+)")$/

function readPrices(row: Row, sheet: Sheet): Pick<ImportVariant, 'price' | 'compareAtPrice'> {
  const cell = sheet.cell(row, 'price')
  const regular = readPrice(cell, sheet)
  const offered = readPrice(sheet.cell(row, 'salePrice'), sheet)
  const before = readPrice(sheet.cell(row, 'compareAtPrice'), sheet) || null
  const sale = offered && sheet.layout.isOnSale?.(row, sheet) !== false ? offered : null
  if (sale && (regular === null || sale < regular)) return { price: sale, compareAtPrice: regular }

  if (isBlank(cell)) sheet.complain('missingPrice', cell)
  if (regular === 0) sheet.complain('zeroPrice', cell)
  const tellsOfSales = sheet.has('compareAtPrice') || sheet.has('salePrice')
  // A product with an error is left out, so this 0 is never stored.
  return { price: regular ?? 0, compareAtPrice: tellsOfSales ? before : undefined }
}

function readSku(cell: Cell, limit: number, sheet: Sheet): string | null {
  const sku = readLine(cell, limit, sheet)
  if (ROUNDED.test(sku)) sheet.complain('roundedSku', cell, { value: excerpt(sku) })
  if (sheet.layout.isVerbatim) return sku || null
  return isBlank(cell) ? null : sku.replace(/^'/, '') || null
}

/** Undefined for one that was damaged, which leaves the stored code alone. */
function readCode(cell: Cell, limit: number, sheet: Sheet): string | null | undefined {
  const code = readLine(cell, limit, sheet).replace(KEPT_AS_TEXT, '$1$2')
  if (!AS_A_NUMBER.test(code) && (cell.value ?? 0) < LOSES_DIGITS) return code || null
  sheet.complain('roundedCode', cell, { value: excerpt(code) })
  return undefined
}

function readField(
  field: VariantField,
  cell: Cell,
  sheet: Sheet,
): string | number | null | undefined {
  if (field.kind === 'whole') return readWhole(cell, field, sheet)
  if (field.kind === 'money') return readPrice(cell, sheet, 'unreadableAmount')
  return (GUARDED_CODES.includes(field) ? readCode : readSku)(cell, field.max, sheet)
}

function readValues(row: Row, sheet: Sheet): SparseVariantValues {
  const values = someValues((field) => {
    const { name } = field
    // The prices depend on each other, and on the sale price.
    if (name === 'price' || name === 'compareAtPrice' || !sheet.has(name)) return undefined
    return readField(field, sheet.cell(row, name), sheet)
  })
  return { ...values, ...readPrices(row, sheet) }
}

// Shopify's tracker column is ignored: a quantity that someone wrote down is a limit worth keeping.
function usualStock(row: Row, _: Group, sheet: Sheet): number | null | undefined {
  return sheet.has('stock') ? readStock(sheet.cell(row, 'stock'), sheet) : undefined
}

function valueOf(row: Row, { name, column, values }: ReadOption, sheet: Sheet): ImportOptionValue {
  const value = values.get(row) ?? { label: {} }
  if (!textIn('es', value.label)) {
    const option = excerpt(textIn(sheet.locale, name))
    sheet.complain('missingOptionValue', { row: row.number, column }, { option })
  }
  return value
}

function readVariants(group: Group, options: ReadOption[], sheet: Sheet): ImportVariant[] {
  const { first, variants } = group
  if (variants.length === 0) sheet.complain('missingPrice', sheet.cell(first, 'price'))
  const seen = new Map<string, number>()
  return variants.map((row) => {
    const optionValues = options.map((option) => valueOf(row, option, sheet))
    const key = optionValues.map(({ label }) => optionValueKey(textIn('es', label))).join('\n')
    const earlier = seen.get(key)
    const place = { row: row.number, column: options[0]?.column ?? null }
    if (earlier) sheet.complain('repeatedVariant', place, { row: earlier })
    else seen.set(key, row.number)
    return {
      id: sheet.cell(row, 'variantId').text || undefined,
      exported: sheet.cell(row, 'exported').text || undefined,
      ...readValues(row, sheet),
      stock: (sheet.layout.stock ?? usualStock)(row, group, sheet),
      optionValues,
    }
  })
}

/** False for a product with too many to be worth reading. */
function checkVariantCount({ first, variants }: Group, sheet: Sheet): boolean {
  const fits = variants.length <= MAX_VARIANTS
  if (!fits)
    sheet.complain('tooManyVariants', sheet.anyText(first, 'name'), { limit: MAX_VARIANTS })
  return fits
}

const MAX_DESCRIPTION_LENGTH = 200_000
const MAX_HINTS = 12

/** An owner may write a product's description or category on any one of its rows. */
function rowWith(field: TextField, { first, rows }: Group, sheet: Sheet): Row {
  // A WooCommerce variation's text is its own.
  const candidates = sheet.has('parent') ? [] : [first, ...rows]
  return candidates.find((row) => sheet.anyText(row, field).text) ?? first
}

function readDescription(row: Row, sheet: Sheet): Localized<RichText> {
  const convert = sheet.layout.description ?? htmlToRichText
  const texts = sheet.texts(row, 'description')
  const short = sheet.cell(row, 'shortDescription')
  if (!texts.some(([, cell]) => cell.text.includes(short.text)))
    texts.unshift([sheet.locale, short])

  const description: Localized<RichText> = {}
  for (const [locale, cell] of texts) {
    if (cell.text.length > MAX_DESCRIPTION_LENGTH) {
      sheet.complain('tooLong', cell, { limit: MAX_DESCRIPTION_LENGTH })
      continue
    }
    const richText = cell.text ? convert(cell.text.replace(/^'(?=[-+=@])/, '')) : null
    if (!richText) continue
    richText.root.children.unshift(...(description[locale]?.root.children ?? []))
    description[locale] = richText
  }
  return description
}

/** Each is a path, such as "Ropa > Suéteres". */
function categoryPaths(row: Row, sheet: Sheet): string[] {
  const text = lineOf(sheet.anyText(row, 'category'), sheet)
  const paths = sheet.layout.listsCategories ? text.split(/(?<!\\),/) : [text]
  return [...paths, sheet.cell(row, 'taxonomy').text]
    .map((path) => path.replaceAll('\\,', ',').trim().slice(0, MAX_NAME_LENGTH))
    .filter(Boolean)
}

function readCategory(row: Row, sheet: Sheet): ImportCategory | undefined {
  const slug = readLine(sheet.cell(row, 'categorySlug'), MAX_NAME_LENGTH, sheet)
  if (!slug) return undefined
  const name = readLines(sheet.texts(row, 'category'), MAX_NAME_LENGTH, sheet)
  const department = DEPARTMENTS.find((key) => key === sheet.cell(row, 'department').text)
  return { slug, name: LOCALES.some((locale) => name[locale]) ? name : undefined, department }
}

function usualVisibility(row: Row, sheet: Sheet): boolean | undefined {
  const flags = [sheet.cell(row, 'visible'), sheet.cell(row, 'status')].flatMap(
    (cell) => readFlag(cell, sheet) ?? [],
  )
  return flags.length > 0 ? flags.every(Boolean) : undefined
}

/** The item is sound only if nothing was complained of in its rows. */
export function readItem(group: Group, sheet: Sheet): ImportItem | null {
  if (!checkVariantCount(group, sheet)) return null
  const { first, handle } = group
  const name = readLines(sheet.texts(first, 'name'), MAX_NAME_LENGTH, sheet)
  const shownName = textIn(sheet.locale, name)
  if (!shownName) sheet.complain('missingName', sheet.anyText(first, 'name'))
  const options = readOptions(group, sheet)
  const categoryRow = rowWith('category', group, sheet)
  const paths = categoryPaths(categoryRow, sheet)
  const steps = paths.flatMap((path) => path.split('>').reverse()).slice(0, MAX_HINTS)
  return {
    row: first.number,
    id: sheet.cell(first, 'productId').text || undefined,
    handle,
    hasHandle: (['handle', 'id'] as const).some((field) => sheet.cell(first, field).text),
    name,
    description: readDescription(rowWith('description', group, sheet), sheet),
    category: readCategory(categoryRow, sheet),
    categoryText: paths[0],
    categoryHints: [...steps, shownName].map((hint) => hint.trim()).filter(Boolean),
    visible: (sheet.layout.visible ?? usualVisibility)(first, sheet),
    featured: readFlag(sheet.cell(first, 'featured'), sheet),
    tags: sheet.has('tags')
      ? sheet.cell(first, 'tags').text.split(', ').filter(Boolean)
      : undefined,
    options: options.map((option) => ({ name: option.name })),
    variants: readVariants(group, options, sheet),
    pictures: readPictures(group, options, sheet),
  }
}

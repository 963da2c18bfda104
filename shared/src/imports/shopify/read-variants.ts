import { MAX_VARIANTS } from '../../catalog/catalog-terms'
import { fold } from '../../text/slugify'
import type { ImportItem, ImportVariant } from '../import-item'
import { optionKey, optionValueKey } from '../option-keys'
import { excerpt } from '../problems'
import { isBlank, readLine, readPrice, readStock } from '../read-cells'
import type { Row } from '../read-table'
import { OPTION_FIELDS, type Sheet, type ShopifyField } from './shopify-columns'

const MAX_LABEL_LENGTH = 100
const VARIANT_FIELDS: ShopifyField[] = [
  'price',
  'sku',
  'stock',
  ...OPTION_FIELDS.map(({ value }) => value),
]

interface Option {
  name: string
  field: ShopifyField
}

function readOptions(first: Row, rows: Row[], sheet: Sheet): Option[] {
  const options: Option[] = []
  for (const fields of OPTION_FIELDS) {
    const nameCell = sheet.cell(first, fields.name)
    const name = readLine(nameCell, MAX_LABEL_LENGTH, sheet)
    const values = rows.map((row) => fold(sheet.cell(row, fields.value).text))
    // Shopify gives a product without options one called Title, usually "Default Title".
    const isPlaceholder = fold(name) === 'title' && new Set(values).size === 1
    if (isPlaceholder || values.every((value) => ['', 'default title'].includes(value))) continue
    if (!name) {
      sheet.complain('missingOptionName', nameCell)
    } else if (options.some((option) => optionKey(option.name) === optionKey(name))) {
      sheet.complain('repeatedOption', nameCell, { value: excerpt(name) })
    }
    options.push({ name, field: fields.value })
  }
  return options
}

function readVariant(row: Row, options: Option[], sheet: Sheet): ImportVariant {
  const priceCell = sheet.cell(row, 'price')
  const price = readPrice(priceCell, sheet)
  if (isBlank(priceCell)) sheet.complain('missingPrice', priceCell)
  if (price === 0) sheet.complain('zeroPrice', priceCell)

  const sku = readLine(sheet.cell(row, 'sku'), MAX_LABEL_LENGTH, sheet).replace(/^'/, '')
  const compareAtPrice = readPrice(sheet.cell(row, 'compareAtPrice'), sheet)
  return {
    sku: sheet.has('sku') ? sku || null : undefined,
    // A file with an error gives no items, so this 0 is never stored.
    price: price ?? 0,
    compareAtPrice: sheet.has('compareAtPrice') ? compareAtPrice || null : undefined,
    // The tracker column is ignored: a quantity that someone wrote down is a limit worth keeping.
    stock: readStock(sheet.cell(row, 'stock'), sheet),
    optionValues: options.map(({ name, field }) => {
      const cell = sheet.cell(row, field)
      if (!cell.text) sheet.complain('missingOptionValue', cell, { option: excerpt(name) })
      return readLine(cell, MAX_LABEL_LENGTH, sheet)
    }),
  }
}

/** `first` is the row with the product's name. Rows that only add a picture are no variants. */
export function readVariants(
  first: Row,
  group: Row[],
  sheet: Sheet,
): Pick<ImportItem, 'options' | 'variants'> {
  const rows = group.filter((row) => VARIANT_FIELDS.some((field) => sheet.cell(row, field).text))
  if (rows.length === 0) sheet.complain('missingPrice', sheet.cell(first, 'price'))
  if (rows.length > MAX_VARIANTS) {
    sheet.complain('tooManyVariants', sheet.cell(first, 'handle'), { limit: MAX_VARIANTS })
  }

  const options = readOptions(first, rows, sheet)
  const seen = new Map<string, number>()
  const variants = rows.map((row) => {
    const variant = readVariant(row, options, sheet)
    const key = variant.optionValues.map(optionValueKey).join('\n')
    const earlier = seen.get(key)
    if (earlier)
      sheet.complain('repeatedVariant', sheet.cell(row, 'option1Value'), { row: earlier })
    else seen.set(key, row.number)
    return variant
  })
  return { options: options.map((option) => option.name), variants }
}

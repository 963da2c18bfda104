import { MAX_VARIANTS } from '../catalog/catalog-terms'
import { textIn } from '../i18n/locales'
import type { Row } from '../spreadsheets/rows'
import type { ImportOptionValue, ImportVariant } from './import-item'
import type { Group } from './layouts/layout'
import { optionValueKey } from './option-keys'
import { excerpt } from './problems'
import { isBlank, MAX_LABEL_LENGTH, readLine, readPrice, readStock } from './read-cells'
import type { ReadOption } from './read-options'
import type { Sheet } from './sheet'

/** What Excel leaves of a barcode. */
const ROUNDED = /^\d[.,]\d+E\+\d+$/i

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

function readSku(row: Row, sheet: Sheet): string | null | undefined {
  if (!sheet.has('sku')) return undefined
  const cell = sheet.cell(row, 'sku')
  const sku = readLine(cell, MAX_LABEL_LENGTH, sheet)
  if (ROUNDED.test(sku)) sheet.complain('roundedSku', cell, { value: excerpt(sku) })
  if (sheet.layout.isVerbatim) return sku || null
  return isBlank(cell) ? null : sku.replace(/^'/, '') || null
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

export function readVariants(group: Group, options: ReadOption[], sheet: Sheet): ImportVariant[] {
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
      sku: readSku(row, sheet),
      ...readPrices(row, sheet),
      stock: (sheet.layout.stock ?? usualStock)(row, group, sheet),
      optionValues,
    }
  })
}

/** False for a product with too many to be worth reading. */
export function checkVariantCount({ first, variants }: Group, sheet: Sheet): boolean {
  const fits = variants.length <= MAX_VARIANTS
  if (!fits)
    sheet.complain('tooManyVariants', sheet.anyText(first, 'name'), { limit: MAX_VARIANTS })
  return fits
}

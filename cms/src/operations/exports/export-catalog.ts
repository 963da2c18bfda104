import { inEachField } from '@vitrina/shared/catalog/variant-fields'
import { LOCALES, type Locale, type Localized } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/i18n/translate'
import { isTextField, type TextField } from '@vitrina/shared/operations/import-fields'
import type { CatalogProduct, ImportVariant } from '@vitrina/shared/operations/import-item'
import type { Cell } from '@vitrina/shared/platform/csv'
import { inEachSearchText } from '@vitrina/shared/platform/search-texts'
import { writeCsv } from '../../platform/spreadsheets/write-csv'
import { writeXlsx } from '../../platform/spreadsheets/write-xlsx'
import { descriptionHtml } from '../imports/reading/layouts/description-html'
import { BEFORE_COLOR, OWN_FIELDS } from '../imports/reading/layouts/own-layout'
import { fingerprintsOf } from '../imports/round-trip/fingerprints'

export interface ExportChoices {
  format: 'csv' | 'xlsx'
  /** Of the headers. The products' text goes out in both languages. */
  locale: Locale
}

type OwnField = (typeof OWN_FIELDS)[number]
type Cells = { [Field in OwnField]?: Field extends TextField ? Localized : Cell }

function productCells(product: CatalogProduct, locale: Locale): Cells {
  const { description, category, pictures } = product
  const flag = (value: boolean | undefined): Cell =>
    value === undefined ? null : translate(locale, value ? 'import.cell.yes' : 'import.cell.no')
  return {
    visible: flag(product.visible),
    featured: flag(product.featured),
    pickupOnly: flag(product.pickupOnly),
    tags: product.tags?.join(', '),
    slug: product.slug,
    ...inEachSearchText((text) => product[text]),
    category: category?.name,
    categorySlug: category?.slug,
    department: category?.department,
    pictures: pictures
      .map(({ source, color }) => (color ? source + BEFORE_COLOR + color : source))
      .join('\n'),
    description: { es: descriptionHtml(description.es), en: descriptionHtml(description.en) },
  }
}

function variantCells(product: CatalogProduct, variant: ImportVariant): Cells {
  const { handle, name, options } = product
  const { stock, optionValues } = variant
  // A price of 0 before the sale is no sale.
  const values = { ...variant, compareAtPrice: variant.compareAtPrice || null }
  const cells: Cells = {
    handle,
    name,
    ...inEachField((field): Cell => {
      const value = values[field.name]
      return field.kind === 'money' && typeof value === 'number' ? { centavos: value } : value
    }),
    stock,
    productId: product.id,
    variantId: variant.id,
  }
  for (const number of [1, 2, 3] as const) {
    cells[`option${number}Name`] = options[number - 1]?.name
    cells[`option${number}Value`] = optionValues[number - 1]?.label
    cells[`option${number}Swatch`] = optionValues[number - 1]?.swatch
  }
  return cells
}

function inColumns(cells: Cells): Cell[] {
  return OWN_FIELDS.flatMap((field): Cell[] =>
    isTextField(field) ? LOCALES.map((locale) => cells[field]?.[locale]) : [cells[field]],
  )
}

function header(locale: Locale): string[] {
  return OWN_FIELDS.flatMap((field) => {
    const label = translate(locale, `import.field.${field}`)
    return isTextField(field) ? LOCALES.map((language) => `${label} (${language})`) : [label]
  })
}

type Products = AsyncIterable<CatalogProduct> | Iterable<CatalogProduct>

async function* rowsOf(products: Products, locale: Locale): AsyncGenerator<Cell[]> {
  yield header(locale)
  for await (const product of products) {
    const fingerprints = fingerprintsOf(product)
    for (const [index, variant] of product.variants.entries()) {
      const ofProduct = index === 0 ? productCells(product, locale) : {}
      const exported = fingerprints[index]
      yield inColumns({ ...ofProduct, ...variantCells(product, variant), exported })
    }
  }
}

/** A row for each variant, with the product's own cells on its first. `readCatalog` undoes it. */
export function exportCatalog(
  products: Products,
  { format, locale }: ExportChoices,
): AsyncGenerator<Uint8Array> {
  const rows = rowsOf(products, locale)
  return format === 'csv' ? writeCsv(rows) : writeXlsx(translate(locale, 'import.sheetName'), rows)
}

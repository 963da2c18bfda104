import { VARIANT_FIELD_NAMES } from '@vitrina/shared/catalog/variant-fields'
import { bothTexts } from '@vitrina/shared/i18n/translate'
import type { BaseField } from '@vitrina/shared/operations/import-fields'
import { unguardFormula } from '@vitrina/shared/platform/guard-formula'
import { slugify } from '@vitrina/shared/platform/slugify'
import { breathe } from '../../../../platform/spreadsheets/breathe'
import type { Row } from '../../../../platform/spreadsheets/rows'
import { withCells } from '../cells/expand-row'
import type { Group, Layout } from '../cells/layout'
import type { Sheet } from '../cells/sheet'
import { readDescriptionHtml } from './description-html'
import { groupByName } from './group-rows'

const FIRST_FIELDS = [
  'handle',
  'name',
  'sku',
  'price',
  'compareAtPrice',
  'stock',
  'option1Name',
  'option1Value',
  'option1Swatch',
  'option2Name',
  'option2Value',
  'option2Swatch',
  'option3Name',
  'option3Value',
  'option3Swatch',
  'visible',
  'featured',
  'category',
  'categorySlug',
  'department',
  'pictures',
  'description',
] as const satisfies BaseField[]

const LAST_FIELDS = [
  'tags',
  'slug',
  'searchTitle',
  'searchDescription',
  'pickupOnly',
  'productId',
  'variantId',
  'exported',
] as const satisfies BaseField[]

/** In the order of the export's columns. A text field has one for each language. */
export const OWN_FIELDS = [...new Set([...FIRST_FIELDS, ...VARIANT_FIELD_NAMES, ...LAST_FIELDS])]

/** A cell has a picture on each line, with its colour after this. */
export const BEFORE_COLOR = ' | '

function headersOf(field: BaseField): string[] {
  return Object.values(bothTexts(`import.field.${field}`))
}

/** A handle that was retyped on one row, as "Saco" for "saco", makes no second product. */
async function withOneSpelling(rows: Row[], sheet: Sheet): Promise<Row[]> {
  const column = sheet.columns.findIndex(({ field }) => field === 'handle')
  const products = new Set<string>()
  const keyOf = (row: Row, handle = ''): string =>
    [handle, sheet.anyText(row, 'name').text, sheet.cell(row, 'productId').text].join('\n')
  for (const row of rows) products.add(keyOf(row, row.cells[column]))
  const settled: Row[] = []
  for (const row of rows) {
    const slug = slugify(row.cells[column] ?? '')
    const isRetyped = slug && slug !== row.cells[column] && products.has(keyOf(row, slug))
    settled.push(isRetyped ? withCells(row, { [column]: slug }) : row)
    await breathe()
  }
  return settled
}

async function group(rows: Row[], sheet: Sheet): Promise<Group[]> {
  return groupByName(await withOneSpelling(rows, sheet), sheet)
}

export const ownLayout: Layout = {
  name: 'vitrina',
  signs: [headersOf('handle'), [...headersOf('categorySlug'), ...headersOf('option1Swatch')]],
  headers: Object.fromEntries(OWN_FIELDS.map((field) => [field, headersOf(field)])),
  isVerbatim: true,
  group,
  description: readDescriptionHtml,
  pictures: ({ text }) =>
    unguardFormula(text)
      .split('\n')
      .map((line) => line.trim().split(BEFORE_COLOR))
      .flatMap(([source, ...color]) =>
        source ? [{ source, color: color.join(BEFORE_COLOR) || undefined }] : [],
      ),
}

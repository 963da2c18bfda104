import { VARIANT_FIELDS } from '@vitrina/shared/catalog/variant-fields'
import { DEFAULT_LOCALE, LOCALES, otherLocale, type Locale } from '@vitrina/shared/i18n/locales'
import type { ImportCatalog, ImportColumn } from '@vitrina/shared/operations/import-catalog'
import type { ImportChoices } from '@vitrina/shared/operations/import-choices'
import {
  isTextField,
  type BaseField,
  type ImportField,
} from '@vitrina/shared/operations/import-fields'
import type { ImportItem } from '@vitrina/shared/operations/import-item'
import { detectDecimalMark, readNumber, type DecimalMark } from '@vitrina/shared/operations/numbers'
import {
  collectProblems,
  excerpt,
  WHOLE_FILE,
  type ProblemLog,
} from '@vitrina/shared/operations/problems'
import { SETTINGS } from '@vitrina/shared/settings/settings-table'
import { breathe } from '../../../platform/spreadsheets/breathe'
import type { Row } from '../../../platform/spreadsheets/rows'
import { catalogKind } from './catalog-kind'
import type { Layout } from './cells/layout'
import { openSheet, type Sheet } from './cells/sheet'
import { splitLists } from './cells/split-lists'
import { unfoldRows } from './cells/unfold-rows'
import { priceCandidates, warnOfPrice } from './columns/price-columns'
import { warnOfUnread } from './columns/unread-columns'
import { readItem } from './read-item'
import { detectFields } from './table/detect-fields'
import { openTable, type MappedTable } from './table/open-table'
import { unmetNeeds } from './table/table-kind'

function fieldsOf({ headers }: Layout): ImportField[] {
  const bases = Object.keys(headers) as BaseField[]
  const localized = bases
    .filter(isTextField)
    .flatMap((base) => LOCALES.map((locale) => `${base}.${locale}` as const))
  return [...bases, ...localized]
}

const SAMPLE_ROWS = 500
const SAMPLE_CHARACTERS = 1000
const ENGLISH = /\b(the|and|with|for|this|of|your|is|in)\b/gi
const SPANISH = /\b(el|la|los|las|y|con|para|de|del|en|una?|tu)\b|[áéíóúñ]/gi
/** Not Shopify's "Title", which it writes in every country. */
const ENGLISH_HEADER = /name|\bproduct\b|item/i

const PRICES: (ImportField | null)[] = ['price', 'salePrice', 'compareAtPrice']
const NUMBERS: (ImportField | null)[] = [
  'salePrice',
  'stock',
  'sizeStock',
  'surcharge',
  'discountValue',
  ...VARIANT_FIELDS.filter(({ kind }) => kind !== 'text').map(({ name }) => name),
]

interface Decimals {
  ofFile: DecimalMark | undefined
  byColumn: (DecimalMark | undefined)[]
  isAmbiguous: boolean
}

type CatalogTable = MappedTable<ImportField, Layout>

interface ShopSettings {
  /** In which a sale's dates are days. */
  timeZone: string
  /** In which prices are taken. */
  currency: string
}

export type ReadingChoices = ImportChoices & Partial<ShopSettings>
type Reading = ImportChoices & ShopSettings

type Findings = Partial<Omit<ImportCatalog, 'problems'>>

/** The language of the columns that don't name theirs, going by their commonest words. */
function detectLocale({ rows, columns, layout }: CatalogTable): Locale {
  const fields = columns.map(({ field }) => field)
  const named = LOCALES.filter((locale) => fields.includes(`name.${locale}`))
  if (named[0] && named.length === 1) {
    return fields.includes('name') ? otherLocale(named[0]) : named[0]
  }

  const indexes = (['name', 'description', 'shortDescription'] as const).map((field) =>
    fields.indexOf(field),
  )
  const text = rows
    .slice(0, SAMPLE_ROWS)
    .flatMap(({ cells }) => indexes.map((index) => cells[index]?.slice(0, SAMPLE_CHARACTERS)))
    .join(' ')
    .replace(/<[^<>]*>/g, ' ')
  const lead = (text.match(ENGLISH)?.length ?? 0) - (text.match(SPANISH)?.length ?? 0)
  // Wix's headers are English everywhere too.
  const hasEnglishHeader =
    layout.name !== 'wix' && ENGLISH_HEADER.test(columns[fields.indexOf('name')]?.header ?? '')
  return lead > 0 || (lead === 0 && hasEnglishHeader) ? 'en' : DEFAULT_LOCALE
}

/** A column's own numbers decide its mark. Where they don't, the file's prices do. */
async function detectDecimals(rows: Row[], columns: ImportColumn[]): Promise<Decimals> {
  const written: string[][] = []
  const own: (DecimalMark | undefined)[] = []
  for (const [index, { field }] of columns.entries()) {
    const texts = new Set<string>()
    for (const { cells, values } of NUMBERS.includes(field) ? rows : []) {
      const text = cells[index] ?? ''
      if (values?.[index] === undefined && /[.,]/.test(text)) texts.add(text)
    }
    written.push([...texts])
    own.push(detectDecimalMark([...texts]))
    await breathe()
  }
  const [ofFile] = PRICES.flatMap(
    (field) => own[columns.findIndex((column) => column.field === field)] ?? [],
  )
  const byColumn = own.map((mark) => mark ?? ofFile)
  const isAmbiguous = written.some(
    (texts, index) =>
      // A weight's unit settles it.
      columns[index]?.field !== 'weight' &&
      !byColumn[index] &&
      texts.some((text) => readNumber(text, undefined) === 'ambiguous'),
  )
  return { ofFile, byColumn, isAmbiguous }
}

async function readItems(
  rows: Row[],
  sheet: Sheet,
  { badRows }: ProblemLog,
): Promise<Pick<ImportCatalog, 'items' | 'skipped'>> {
  const groups = await sheet.layout.group(rows, sheet)
  const items: ImportItem[] = []
  for (const group of groups.filter((candidate) => candidate !== null)) {
    const item = readItem(group, sheet)
    if (item && !group.rows.some(({ number }) => badRows.has(number))) items.push(item)
    await breathe()
  }
  if (items.length === 0 && badRows.size === 0) sheet.complain('noProducts', WHOLE_FILE)
  return { items, skipped: groups.length - items.length }
}

/** Tells the owner which columns to check, and gives those that could be the price. */
async function checkColumns(
  { header, rows, layout, columns }: CatalogTable,
  { mapping = {}, currency }: Reading,
  sheet: Sheet | null,
): Promise<string[]> {
  const likely = layout.isHomeMade
    ? priceCandidates(header.cells, rows, currency)
    : [detectFields(header.cells, layout, catalogKind(currency)).indexOf('price')]
  const candidates = columns.filter(({ field }, at) => field === 'price' || likely.includes(at))
  const headers = candidates.map((column) => column.header)
  if (!sheet) return headers

  const mapped = Object.keys(mapping)
  const isChosen = Object.values(mapping).includes('price')
  const rivals = candidates.filter((one) => !isChosen && !one.field && !mapped.includes(one.header))
  warnOfPrice(
    rivals.map((column) => column.header),
    candidates.length === 1,
    sheet,
  )
  const sizes = columns.filter((one) => one.field === 'sizeStock' && !mapped.includes(one.header))
  if (sizes.length > 0) {
    const value = excerpt(sizes.map((column) => column.header).join(', '))
    sheet.complain('sizeColumns', WHOLE_FILE, { value })
  }
  await warnOfUnread(rows, [...mapped, ...headers], sheet)
  return headers
}

async function readProducts(
  table: CatalogTable,
  choices: Reading,
  log: ProblemLog,
): Promise<Findings> {
  const { rows, layout, columns } = table
  const { complain } = log
  const locale = choices.locale ?? detectLocale(table)
  const detected = await detectDecimals(rows, columns)
  const findings = {
    layout:
      unmetNeeds(
        columns.map(({ field }) => field),
        catalogKind(choices.currency),
      ).length > 0
        ? null
        : layout.name,
    locale,
    decimal: choices.decimal ?? detected.ofFile ?? null,
    decimalIsAmbiguous: detected.isAmbiguous,
    columns,
    fields: fieldsOf(layout),
  }
  if (!table.isReadable)
    return { ...findings, priceColumns: await checkColumns(table, choices, null) }

  const sheet = openSheet({
    ...{ layout, columns, rows, locale, complain },
    decimals: detected.byColumn.map((mark) => choices.decimal ?? mark),
    timeZone: choices.timeZone,
    currency: choices.currency,
    chosenCategories: new Map(Object.entries(choices.categories ?? {})),
  })
  const priceColumns = await checkColumns(table, choices, sheet)
  if (!sheet.has('stock') && rows.length > 0) complain('noStockColumn', WHOLE_FILE)
  const listed = layout.isHomeMade
    ? await splitLists(await unfoldRows(rows, sheet), choices.lists, sheet)
    : { rows, listExample: null }
  const { items, skipped } = await readItems(listed.rows, sheet, log)
  const categories = [...new Set(items.flatMap(({ categoryText }) => categoryText ?? []))]
  return { ...findings, priceColumns, listExample: listed.listExample, items, skipped, categories }
}

/**
 * A file's bytes become a table, the table's header picks a layout, and the layout's groups of rows
 * become items. Whatever is wrong with the file comes back among the problems.
 */
export async function readCatalog(
  bytes: Uint8Array,
  choices: ReadingChoices = {},
): Promise<ImportCatalog> {
  const log = collectProblems()
  const { rows } = SETTINGS.general
  const { timeZone = rows.timeZone.default, currency = rows.currency.default } = choices
  const { encoding, table } = await openTable(bytes, catalogKind(currency), choices, log.complain)
  const findings = table && (await readProducts(table, { ...choices, timeZone, currency }, log))
  return {
    layout: null,
    encoding,
    priceColumns: [],
    listExample: null,
    locale: choices.locale ?? DEFAULT_LOCALE,
    decimal: null,
    decimalIsAmbiguous: false,
    columns: [],
    fields: [],
    categories: [],
    items: [],
    skipped: 0,
    ...findings,
    problems: log.problems.sort((a, b) => (a.row ?? 0) - (b.row ?? 0)),
  }
}

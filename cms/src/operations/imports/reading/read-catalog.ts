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
  type Complain,
  type ProblemLog,
} from '@vitrina/shared/operations/problems'
import { breathe } from '../../../platform/spreadsheets/breathe'
import { columnLetters } from '../../../platform/spreadsheets/column-letters'
import { UnreadableFile, type Row } from '../../../platform/spreadsheets/rows'
import type { Layout } from './cells/layout'
import { openSheet, type Sheet } from './cells/sheet'
import { detectFields, missingFields } from './detect-fields'
import { openTable, type CatalogTable } from './open-table'
import { readItem } from './read-item'

const SAMPLE_WITHIN_ROWS = 500
const MAX_HEADER_LENGTH = 100

function fieldsOf({ headers }: Layout): ImportField[] {
  const bases = Object.keys(headers) as BaseField[]
  const localized = bases
    .filter(isTextField)
    .flatMap((base) => LOCALES.map((locale) => `${base}.${locale}` as const))
  return [...bases, ...localized]
}

function describeColumns({ header, rows, layout }: CatalogTable): ImportColumn[] {
  const fields = detectFields(header.cells, layout)
  const some = rows.slice(0, SAMPLE_WITHIN_ROWS)
  const width = Math.max(header.cells.length, ...some.map(({ cells }) => cells.length))
  const names = new Set<string>()
  return Array.from({ length: width }, (_, index) => {
    const text = (header.cells[index] ?? '').slice(0, MAX_HEADER_LENGTH).replace(/\s+/g, ' ')
    const name = text && !names.has(text) ? text : `${text} (${columnLetters(index)})`.trim()
    names.add(name)
    const sample = some.find(({ cells }) => cells[index])?.cells[index] ?? ''
    return { header: name, field: fields[index] ?? null, sample: excerpt(sample) }
  })
}

/** Every column in its place, with the owner's mapping over what was detected. */
function mapColumns(
  table: CatalogTable,
  mapping: ImportChoices['mapping'] = {},
  complain: Complain,
): ImportColumn[] {
  const row = table.header.number
  const chosen = new Map(Object.entries(mapping))
  const moved = new Set(chosen.values())
  // Pictures may come in several columns.
  moved.delete('pictures')
  const columns = describeColumns(table).map((column) => {
    const detected = moved.has(column.field) ? null : column.field
    const field = chosen.get(column.header)
    return { ...column, field: field === undefined ? detected : field }
  })

  for (const name of chosen.keys()) {
    if (columns.some(({ header }) => header === name)) continue
    complain('unknownColumn', { row, column: excerpt(name) })
  }
  const fields = columns.map(({ field }) => field)
  for (const [index, { header, field }] of columns.entries()) {
    const isRepeat = field && field !== 'pictures' && fields.indexOf(field) < index
    if (isRepeat) complain('repeatedColumn', { row, column: header })
  }
  for (const field of missingFields(fields)) {
    complain(field === 'name' ? 'noNameColumn' : 'noPriceColumn', { row, column: null })
  }
  return columns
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
  ...VARIANT_FIELDS.filter(({ kind }) => kind !== 'text').map(({ name }) => name),
]

interface Decimals {
  ofFile: DecimalMark | undefined
  byColumn: (DecimalMark | undefined)[]
  isAmbiguous: boolean
}

type Findings = Partial<Omit<ImportCatalog, 'problems'>>

/** The language of the columns that don't name theirs, going by their commonest words. */
function detectLocale(rows: Row[], columns: ImportColumn[]): Locale {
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
  const hasEnglishHeader = ENGLISH_HEADER.test(columns[fields.indexOf('name')]?.header ?? '')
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
      !byColumn[index] && texts.some((text) => readNumber(text, undefined) === 'ambiguous'),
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

function placeInCategories(items: ImportItem[], choices: ImportChoices): string[] {
  const chosen = new Map(Object.entries(choices.categories ?? {}))
  for (const item of items) {
    const slug = item.categoryText && chosen.get(item.categoryText)
    if (slug && slug !== item.category?.slug) item.category = { slug }
  }
  return [...new Set(items.flatMap(({ categoryText }) => categoryText ?? []))]
}

async function readProducts(
  table: CatalogTable,
  choices: ImportChoices,
  log: ProblemLog,
): Promise<Findings> {
  const { header, rows, layout } = table
  const { complain } = log
  const columns = mapColumns(table, choices.mapping, complain)
  const locale = choices.locale ?? detectLocale(rows, columns)
  const detected = await detectDecimals(rows, columns)
  const findings = {
    layout: missingFields(columns.map(({ field }) => field)).length > 0 ? null : layout.name,
    locale,
    decimal: choices.decimal ?? detected.ofFile ?? null,
    decimalIsAmbiguous: detected.isAmbiguous,
    columns,
    fields: fieldsOf(layout),
  }
  if (log.badRows.has(header.number)) return findings

  const decimals = detected.byColumn.map((mark) => choices.decimal ?? mark)
  const sheet = openSheet({ layout, columns, locale, decimals, complain })
  if (!sheet.has('stock') && rows.length > 0) complain('noStockColumn', WHOLE_FILE)
  const { items, skipped } = await readItems(rows, sheet, log)
  return { ...findings, items, skipped, categories: placeInCategories(items, choices) }
}

/**
 * A file's bytes become a table, the table's header picks a layout, and the layout's groups of rows
 * become items. Whatever is wrong with the file comes back among the problems.
 */
export async function readCatalog(
  bytes: Uint8Array,
  choices: ImportChoices = {},
): Promise<ImportCatalog> {
  const log = collectProblems()
  let findings: Findings = {}
  try {
    findings = await readProducts(await openTable(bytes, log.complain), choices, log)
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error
    log.complain(error.code, { row: error.details.row ?? null, column: null }, error.details)
  }
  return {
    layout: null,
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

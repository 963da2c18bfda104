import { DEFAULT_LOCALE } from '../i18n/locales'
import { breathe } from '../spreadsheets/breathe'
import { UnreadableFile, type Row } from '../spreadsheets/rows'
import { detectDecimals } from './detect-decimals'
import { missingFields } from './detect-fields'
import { detectLocale } from './detect-locale'
import type { ImportCatalog } from './import-catalog'
import type { ImportChoices } from './import-choices'
import type { ImportItem } from './import-item'
import { fieldsOf, mapColumns } from './map-columns'
import { openTable, type CatalogTable } from './open-table'
import { collectProblems, WHOLE_FILE, type ProblemLog } from './problems'
import { readItem } from './read-item'
import { openSheet, type Sheet } from './sheet'

type Findings = Partial<Omit<ImportCatalog, 'problems'>>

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

import { variantValues } from '@vitrina/shared/catalog/variant-fields'
import { textIn, type Locale } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/i18n/translate'
import { countItems } from '@vitrina/shared/operations/import-item'
import type {
  CategoryMapping,
  ImportAction,
  ImportPreview,
  PreviewItem,
} from '@vitrina/shared/operations/import-views'
import {
  describeProblem,
  isError,
  type DescribedProblem,
  type Problem,
} from '@vitrina/shared/operations/problems'
import type { Cell } from '@vitrina/shared/platform/csv'
import { SHEET_TYPES } from '@vitrina/shared/platform/sheet-formats'
import { sum } from '@vitrina/shared/platform/sum'
import { attachment, streamed } from '../../platform/http/attachment'
import { writeCsv } from '../../platform/spreadsheets/write-csv'
import type { CheckedCatalog, CheckedItem } from './check-catalog'
import { isLink } from './note-pictures'
import { MAX_PROBLEMS } from './store'

const COLUMNS = ['row', 'column', 'level', 'message'] as const

export function firstProblems(problems: Problem[], language: Locale): DescribedProblem[] {
  return [...problems.filter(isError), ...problems.filter((problem) => !isError(problem))]
    .slice(0, MAX_PROBLEMS)
    .map((problem) => describeProblem(language, problem))
}

function* problemRows(problems: Problem[], language: Locale): Generator<Cell[]> {
  yield COLUMNS.map((column) => translate(language, `importing.${column}`))
  for (const problem of problems) {
    const { row, column, level, message } = describeProblem(language, problem)
    yield [row, column, translate(language, `importing.${level}`), message]
  }
}

export async function problemsAsCsv(problems: Problem[], language: Locale): Promise<Response> {
  const body = await streamed(writeCsv(problemRows(problems, language)))
  return attachment(body, translate(language, 'importing.problemsFile'), SHEET_TYPES.csv)
}

function toPreviewItem(item: CheckedItem, locale: Locale): PreviewItem {
  return {
    row: item.row,
    handle: item.handle,
    name: textIn(locale, item.name),
    action: item.action,
    changes: [],
    category: item.categorySlug,
    variants: item.variants.map((variant) => ({
      ...variantValues(variant),
      stock: variant.stock ?? null,
    })),
  }
}

function mapCategories(items: CheckedItem[]): CategoryMapping[] {
  const tallies = new Map<string, Map<string, number>>()
  for (const { categoryText: text, categorySlug: slug } of items) {
    if (!text) continue
    const slugs = tallies.get(text) ?? new Map<string, number>()
    tallies.set(text, slugs.set(slug, (slugs.get(slug) ?? 0) + 1))
  }
  return [...tallies].map(([text, slugs]) => {
    const [slug] = [...slugs].reduce((most, each) => (each[1] > most[1] ? each : most))
    return { text, slug, count: sum([...slugs.values()]) }
  })
}

export function showPreview(
  { items, skipped, problems, ...detected }: CheckedCatalog,
  language: Locale,
  limit = Infinity,
): ImportPreview {
  const count = (action: ImportAction): number =>
    items.filter((item) => item.action === action).length
  const errors = problems.filter(isError).length
  return {
    ...detected,
    categories: mapCategories(items),
    totals: {
      ...countItems(items),
      create: count('create'),
      update: count('update'),
      skip: count('skip'),
      leftOut: skipped,
      errors,
      warnings: problems.length - errors,
      pictures: sum(items.map(({ pictures }) => pictures.filter(isLink).length)),
    },
    items: items.slice(0, limit).map((item) => toPreviewItem(item, detected.locale)),
    problems: firstProblems(problems, language),
  }
}

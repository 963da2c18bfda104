import { variantValues } from '@vitrina/shared/catalog/variant-fields'
import { textIn, type Locale } from '@vitrina/shared/i18n/locales'
import { countItems } from '@vitrina/shared/operations/import-item'
import type {
  CategoryMapping,
  ImportAction,
  ImportPreview,
  PreviewItem,
} from '@vitrina/shared/operations/import-views'
import { isError } from '@vitrina/shared/operations/problems'
import { sum } from '@vitrina/shared/platform/sum'
import type { CheckedCatalog, CheckedItem } from './check-catalog'
import { isLink } from './note-pictures'
import { firstProblems } from './show-problems'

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

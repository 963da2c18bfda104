import { createHash } from 'node:crypto'
import { UNCATEGORIZED } from '@vitrina/shared/catalog/catalog-terms'
import { variantValues } from '@vitrina/shared/catalog/variant-fields'
import { textIn, type Locale } from '@vitrina/shared/i18n/locales'
import { countItems } from '@vitrina/shared/operations/import-item'
import type {
  CategoryMapping,
  ImportAction,
  ImportPreview,
  PreviewItem,
  PreviewTotals,
} from '@vitrina/shared/operations/import-views'
import { isError } from '@vitrina/shared/operations/problems'
import { sum } from '@vitrina/shared/platform/sum'
import type { CheckedCatalog, CheckedItem } from './check-catalog'
import { isLink } from './note-pictures'
import { labelOf } from './planning/list-changes'
import type { Outlook } from './planning/outlook'
import { firstProblems } from './show-problems'
import { MAX_PROBLEMS } from './store'

const CHANGED_FIRST: ImportAction[] = ['update', 'create', 'skip']

function toPreviewItem({ outlook, ...item }: CheckedItem, locale: Locale): PreviewItem {
  const { action, changes, categorySlug, visible, pickupOnly, tags } = outlook
  return {
    row: item.row,
    handle: item.handle,
    name: textIn(locale, outlook.name),
    ...{ action, changes, category: categorySlug, visible, pickupOnly, tags },
    variants: item.variants.map((variant) => ({
      label: labelOf(variant, locale) ?? null,
      ...variantValues(variant),
      stock: variant.stock ?? null,
      sale: variant.sale ?? undefined,
    })),
  }
}

function mapCategories(items: CheckedItem[]): CategoryMapping[] {
  const byText = new Map<string, Outlook[]>()
  for (const { categoryText: text, outlook } of items) {
    if (text && !byText.get(text)?.push(outlook)) byText.set(text, [outlook])
  }
  return [...byText].map(([text, outlooks]) => {
    // The text decides only for those that it places.
    const placed = outlooks.filter(({ isInOtherCategory }) => !isInOtherCategory)
    const tally = new Map<string, number>()
    for (const { categorySlug: slug } of placed.length > 0 ? placed : outlooks) {
      tally.set(slug, (tally.get(slug) ?? 0) + 1)
    }
    const [slug] = [...tally].reduce((most, each) => (each[1] > most[1] ? each : most))
    return { text, slug, count: outlooks.length, own: outlooks[0]?.ownCategory ?? null }
  })
}

export function totalsOf({ items, skipped, problems, deleted }: CheckedCatalog): PreviewTotals {
  const count = (measure: (outlook: Outlook) => number | boolean): number =>
    sum(items.map(({ outlook }) => Number(measure(outlook))))
  const errors = problems.filter(isError).length
  return {
    ...countItems(items),
    create: count(({ action }) => action === 'create'),
    update: count(({ action }) => action === 'update'),
    skip: count(({ action }) => action === 'skip'),
    leftOut: skipped,
    errors,
    warnings: problems.length - errors,
    pictures: sum(items.map(({ pictures }) => pictures.filter(isLink).length)),
    timedSales: items.filter(({ variants }) => variants.some(({ sale }) => sale)).length,
    unlimited: count((each) => each.becomesUnlimited),
    hidden: count((each) => each.becomesHidden),
    uncategorized: count((each) => each.action === 'create' && each.categorySlug === UNCATEGORIZED),
    otherStock: count((each) => each.stock),
    otherCategory: count((each) => each.isInOtherCategory),
    editedInShop: count((each) => each.isBehind),
    deletedProducts: deleted,
    deletedVariants: count((each) => each.deleted),
    conflicts: count((each) => each.conflicts.length),
    leftBehind: count((each) => each.leftBehind.length),
  }
}

/** Differs once the same file, with the same choices, would do anything else to the shop. */
export function stampOf({ items }: CheckedCatalog): string {
  const hash = createHash('sha256')
  for (const { row, product, outlook } of items) {
    hash.update(JSON.stringify([row, product, outlook.action, outlook.changes]))
  }
  return hash.digest('base64url')
}

export function showPreview(
  catalog: CheckedCatalog,
  language: Locale,
  { limit, changedFirst }: { limit?: number; changedFirst?: boolean },
): ImportPreview {
  const { items, skipped: _skipped, deleted: _deleted, problems, ...detected } = catalog
  const ofProducts = <Each>(
    list: (outlook: Outlook) => Each[],
  ): (Each & { row: number; product: string })[] =>
    items
      .flatMap(({ row, name, outlook }) =>
        list(outlook).map((each) => ({ ...each, row, product: textIn(catalog.locale, name) })),
      )
      .slice(0, MAX_PROBLEMS)
  const ordered = changedFirst
    ? CHANGED_FIRST.flatMap((action) => items.filter(({ outlook }) => outlook.action === action))
    : items
  return {
    ...detected,
    categories: mapCategories(items),
    conflicts: ofProducts(({ conflicts }) => conflicts),
    leftBehind: ofProducts(({ leftBehind }) => leftBehind),
    stamp: stampOf(catalog),
    totals: totalsOf(catalog),
    items: ordered.slice(0, limit).map((item) => toPreviewItem(item, catalog.locale)),
    problems: firstProblems(problems, language),
  }
}

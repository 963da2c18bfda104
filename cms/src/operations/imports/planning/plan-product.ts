import { tagKey, tidyTags } from '@vitrina/shared/catalog/tags'
import { UNCATEGORIZED } from '@vitrina/shared/catalog/catalog-terms'
import type { Stock } from '@vitrina/shared/catalog/stock-status'
import type { Locale } from '@vitrina/shared/i18n/locales'
import type { CatalogProduct } from '@vitrina/shared/operations/import-item'
import type { ImportSwitches } from '@vitrina/shared/operations/import-switches'
import type { ImportChange, LeftVariant } from '@vitrina/shared/operations/import-views'
import { excerpt, type Problem } from '@vitrina/shared/operations/problems'
import { applyChanges, type WholeChanges } from '../../../modules/catalog/products/apply-changes'
import {
  changeBetween,
  type BulkProduct,
} from '../../../modules/catalog/products/save-products-in-bulk'
import type { ProductDocument } from '../../../modules/catalog/store/products'
import type { BulkCount } from '../../../modules/catalog/store/stock'
import type { SalesByVariant } from '../../../modules/sales/store/imported-sales'
import { toCatalogProduct } from '../round-trip/catalog-product'
import {
  draftProduct,
  type Case,
  type Draft,
  type Finding,
  type PlannedItem,
} from './draft-product'
import { keepEdits } from './keep-edits'
import { labelOf, listChanges } from './list-changes'
import { planSales, saleChanges, type SalesPlan } from './plan-sales'
import type { Vocabulary } from './vocabulary'

/** What the shop has of some items. */
export interface Holdings {
  byId: Map<string, ProductDocument>
  byHandle: Map<string, ProductDocument>
  /** Which of the slugs that the items ask for are in use. */
  slugs: Set<string>
  /** The `tagKey` of each tag that a collection gathers by. */
  collectionTags: Set<string>
  /** By variant id. */
  stock: Map<string, Stock>
  sales: SalesByVariant
}

/** What the file differs in, and an import leaves as the shop has it unless it is asked not to. */
export interface Differences {
  conflicts: ImportChange[]
  leftBehind: LeftVariant[]
  /** Variants whose stock the file would set. */
  stock: number
  /** Rows for variants that were deleted since the export. */
  deleted: number
  isInOtherCategory: boolean
  isBehind: boolean
}

/** Its counts are for new variants, and for stock that differs from the file's, if it is to be updated. */
export interface ProductPlan extends BulkProduct {
  item: PlannedItem
  changes: ImportChange[]
  sales?: SalesPlan
  differences: Differences
  warnings: Problem[]
}

function isInOtherCategory({ item, saved, vocabulary: { categories } }: Case): boolean {
  if (!saved) return false
  const current = categories.byId.get(String(saved.category))
  const hasOnlyText = item.categoryName && !item.category && !item.chosenCategory
  return (
    Boolean(hasOnlyText) && current?.slug !== UNCATEGORIZED && categories.named(item) !== current
  )
}

function countsOf(changes: WholeChanges, product: ProductDocument, held: Holdings): BulkCount[] {
  return product.variants.flatMap(({ id: variantId }, index): BulkCount[] => {
    const { id, stock } = changes.variants[index] ?? {}
    if (!id) return [{ variantId, product: product._id, count: stock?.count ?? null }]
    const seen = held.stock.get(id)
    if (!stock || seen === undefined || seen === stock.count) return []
    return [{ variantId, product: product._id, count: stock.count, seen }]
  })
}

interface StockPlan {
  counts: BulkCount[]
  /** How many counts are set only if the owner asks. */
  optional: number
  /** By variant id, once `counts` are set. */
  stock: Holdings['stock']
}

/** A new variant takes the file's count, and so does a piece that the file calls sold. */
function planStock(
  { changes, sold }: Draft,
  product: ProductDocument,
  held: Holdings,
  { updateStock }: ImportSwitches,
): StockPlan {
  const possible = countsOf(changes, product, held)
  const certain = possible.filter(
    ({ variantId, seen }) => seen === undefined || sold.includes(variantId),
  )
  const counts = updateStock ? possible : certain
  const stock = new Map(product.variants.map(({ id }) => [id, held.stock.get(id) ?? null]))
  for (const { variantId, count } of counts) stock.set(variantId, count)
  return { counts, optional: possible.length - certain.length, stock }
}

function labelIn(product: CatalogProduct | undefined, variantId: string, locale: Locale): string {
  const variant = product?.variants.find(({ id }) => id === variantId)
  return (variant && labelOf(variant, locale)) ?? ''
}

/** What would be lost, now or later, of a product that the shop has, and what is taken on trust. */
function cautionsOf(
  { saved, vocabulary: { locale } }: Case,
  { leftBehind, respelled }: Draft,
  before: CatalogProduct,
  after: CatalogProduct,
): Finding[] {
  const known = new Set([...after.variants, ...leftBehind].map(({ id }) => id))
  const count = before.variants.filter(({ id }) => !known.has(id)).length
  return [
    ...respelled.map((id): Finding => ({
      code: 'respelled',
      values: { stored: labelIn(before, id, locale), value: labelIn(after, id, locale) },
    })),
    ...(count > 0 ? [{ code: 'variantsReplaced', values: { count } } as const] : []),
    ...(saved?.demo ? [{ code: 'demoProduct' } as const] : []),
  ]
}

function inWords(
  product: ProductDocument,
  { terms }: Vocabulary,
  stock: Holdings['stock'],
): CatalogProduct {
  return toCatalogProduct(product, { ...terms, stock, media: new Map() })
}

interface OpenCase extends Case {
  /** The shop's product, in a file's words. */
  before?: CatalogProduct
  /** What is left out of `edits`, because it can't be had. */
  withheld: Finding[]
}

/** Null when the product that the item was matched with has been deleted since. */
function openCase(
  item: PlannedItem,
  vocabulary: Vocabulary,
  held: Holdings,
  switches: ImportSwitches,
): OpenCase | null {
  const { locale, categories } = vocabulary
  // A new product's handle was free when the file was checked. If it is taken now, that is by the
  // same product, from an import that ran meanwhile.
  const holder = held.byHandle.get(item.handle)
  const saved = item.product ? held.byId.get(item.product) : holder
  if (item.product && !saved) return null
  const before = saved && inWords(saved, vocabulary, held.stock)
  const edits = keepEdits(item, before, {
    ...switches,
    locale,
    isItsCategory: (name) =>
      categories.isCalled(categories.byId.get(String(saved?.category)), name),
  })
  const handle = saved && holder ? saved.handle : item.handle
  const withheld: Finding[] = []
  if (saved && edits.slug && edits.slug !== saved.slug && held.slugs.has(edits.slug)) {
    withheld.push({ code: 'slugKept', values: { value: excerpt(edits.slug) } })
    edits.slug = undefined
  }
  // Only the shop's own export knows of the tags that put a product in a collection.
  if (edits.tags && saved?.tags && !item.id) {
    const gathering = saved.tags.filter((tag) => held.collectionTags.has(tagKey(tag)))
    edits.tags = tidyTags([...edits.tags, ...gathering])
  }
  return { item: { ...item, handle }, edits, saved, before, vocabulary, switches, withheld }
}

function differencesOf(facts: OpenCase, draft: Draft, { optional }: StockPlan): Differences {
  const { edits, before, vocabulary } = facts
  const leftBehind = edits.hasEveryVariant ? [] : draft.leftBehind
  return {
    conflicts: edits.conflicts,
    leftBehind: leftBehind.map(({ id, sku }) => ({
      id,
      label: labelIn(before, id, vocabulary.locale),
      sku: sku || null,
      stock: before?.variants.find((variant) => variant.id === id)?.stock ?? null,
    })),
    stock: optional,
    deleted: edits.deleted,
    isInOtherCategory: isInOtherCategory(facts),
    isBehind: edits.isBehind,
  }
}

/** What importing an item would store, or why it can't be imported. The preview and the job share it. */
export function planProduct(
  item: PlannedItem,
  vocabulary: Vocabulary,
  held: Holdings,
  switches: ImportSwitches = {},
): ProductPlan | Problem {
  const place = { row: item.row, column: null, level: 'error' } as const
  const facts = openCase(item, vocabulary, held, switches)
  if (!facts) return { ...place, code: 'deletedMeanwhile' }
  const draft = draftProduct(facts)
  if ('code' in draft) return { ...place, ...draft }

  const { saved, before, edits } = facts
  const product = applyChanges(draft.changes, saved)
  if (!saved && !switches.markNew) product.imported = true
  const stockPlan = planStock(draft, product, held, switches)
  const after = before && inWords(product, vocabulary, stockPlan.stock)
  const change = changeBetween(saved, product)
  const sales = planSales(product, draft.sales, held.sales)
  const { locale } = vocabulary
  const cautions = after && change === 'changed' ? cautionsOf(facts, draft, before, after) : []
  return {
    item: { ...item, pictures: edits.pictures },
    product,
    previous: saved,
    slugSource: item.slugSource,
    change,
    counts: stockPlan.counts,
    sales,
    changes: after
      ? [...listChanges(before, after, locale), ...saleChanges(sales, after, locale)]
      : [],
    differences: differencesOf(facts, draft, stockPlan),
    warnings: [...facts.withheld, ...draft.warnings, ...cautions].map((finding): Problem => ({
      ...place,
      ...finding,
      level: 'warning',
    })),
  }
}

export function isPlan(planned: ProductPlan | Problem): planned is ProductPlan {
  return 'product' in planned
}

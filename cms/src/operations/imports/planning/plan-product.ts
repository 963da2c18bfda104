import { UNCATEGORIZED } from '@vitrina/shared/catalog/catalog-terms'
import type { Stock } from '@vitrina/shared/catalog/stock-status'
import type { CatalogProduct } from '@vitrina/shared/operations/import-item'
import type { ImportSwitches } from '@vitrina/shared/operations/import-switches'
import type { ImportChange, LeftVariant } from '@vitrina/shared/operations/import-views'
import type { Problem } from '@vitrina/shared/operations/problems'
import { applyChanges, type WholeChanges } from '../../../modules/catalog/products/apply-changes'
import {
  changeBetween,
  type BulkProduct,
} from '../../../modules/catalog/products/save-products-in-bulk'
import type { ProductDocument } from '../../../modules/catalog/store/products'
import type { BulkCount } from '../../../modules/catalog/store/stock'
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
import type { Vocabulary } from './vocabulary'

/** What the shop has of some items. */
export interface Holdings {
  byId: Map<string, ProductDocument>
  byHandle: Map<string, ProductDocument>
  /** By variant id. */
  stock: Map<string, Stock>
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
  differences: Differences
  warnings: Problem[]
}

function isInOtherCategory(
  { item, vocabulary: { categories } }: Case,
  saved: ProductDocument,
): boolean {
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

/** What would be lost, now or later, of a product that the shop has, and what is taken on trust. */
function cautionsOf(
  saved: ProductDocument,
  product: ProductDocument,
  { leftBehind, respelled }: Draft,
  labelsOf: (variantId: string) => (string | undefined)[],
): Finding[] {
  const known = new Set([...product.variants, ...leftBehind].map(({ id }) => id))
  const count = saved.variants.filter(({ id }) => !known.has(id)).length
  return [
    ...respelled.map((id): Finding => {
      const [stored = '', value = ''] = labelsOf(id)
      return { code: 'respelled', values: { stored, value } }
    }),
    ...(count > 0 ? [{ code: 'variantsReplaced', values: { count } } as const] : []),
    ...(saved.demo ? [{ code: 'demoProduct' } as const] : []),
  ]
}

function inWords(
  product: ProductDocument,
  { terms }: Vocabulary,
  stock: Holdings['stock'],
): CatalogProduct {
  return toCatalogProduct(product, { ...terms, stock, media: new Map() })
}

/** What importing an item would store, or why it can't be imported. The preview and the job share it. */
export function planProduct(
  item: PlannedItem,
  vocabulary: Vocabulary,
  held: Holdings,
  switches: ImportSwitches = {},
): ProductPlan | Problem {
  const place = { row: item.row, column: null, level: 'error' } as const
  const { locale, categories } = vocabulary
  // A new product's handle was free when the file was checked. If it is taken now, that is by the
  // same product, from an import that ran meanwhile.
  const holder = held.byHandle.get(item.handle)
  const saved = item.product ? held.byId.get(item.product) : holder
  if (item.product && !saved) return { ...place, code: 'deletedMeanwhile' }
  const before = saved && inWords(saved, vocabulary, held.stock)
  const edits = keepEdits(item, before, {
    ...switches,
    locale,
    isItsCategory: (name) =>
      categories.isCalled(categories.byId.get(String(saved?.category)), name),
  })
  const handle = saved && holder ? saved.handle : item.handle
  const facts: Case = { item: { ...item, handle }, edits, saved, vocabulary, switches }

  const draft = draftProduct(facts)
  if ('code' in draft) return { ...place, ...draft }

  const { changes, warnings: findings } = draft
  const product = applyChanges(changes, saved)
  if (!saved && !switches.markNew) product.imported = true
  const possible = countsOf(changes, product, held)
  const optional = possible.filter(
    ({ variantId, seen }) => seen !== undefined && !draft.sold.includes(variantId),
  )
  const counts = switches.updateStock
    ? possible
    : possible.filter((each) => !optional.includes(each))
  const stock = new Map(product.variants.map(({ id }) => [id, held.stock.get(id) ?? null]))
  for (const { variantId, count } of counts) stock.set(variantId, count)
  const after = before && inWords(product, vocabulary, stock)
  const labelsOf = (variantId: string): (string | undefined)[] =>
    [before, after].map((side) => {
      const variant = side?.variants.find(({ id }) => id === variantId)
      return variant && labelOf(variant, locale)
    })

  const change = changeBetween(saved, product)
  if (saved && change === 'changed') findings.push(...cautionsOf(saved, product, draft, labelsOf))
  return {
    item: { ...item, pictures: edits.pictures },
    product,
    previous: saved,
    change,
    counts,
    changes: before && after ? listChanges(before, after, locale) : [],
    differences: {
      conflicts: edits.conflicts,
      leftBehind: (edits.hasEveryVariant ? [] : draft.leftBehind).map(({ id, sku }) => ({
        id,
        label: labelsOf(id)[0] ?? '',
        sku: sku || null,
        stock: held.stock.get(id) ?? null,
      })),
      stock: optional.length,
      deleted: edits.deleted,
      isInOtherCategory: Boolean(saved && isInOtherCategory(facts, saved)),
      isBehind: edits.isBehind,
    },
    warnings: findings.map((finding): Problem => ({ ...place, ...finding, level: 'warning' })),
  }
}

export function isPlan(planned: ProductPlan | Problem): planned is ProductPlan {
  return 'product' in planned
}

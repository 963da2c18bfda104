import { MAX_VARIANTS } from '@vitrina/shared/catalog/catalog-terms'
import { productChangesSchema } from '@vitrina/shared/catalog/product-schemas'
import type { Stock } from '@vitrina/shared/catalog/stock-status'
import { GUARDED_CODES } from '@vitrina/shared/catalog/variant-fields'
import { inEachLocale } from '@vitrina/shared/i18n/locales'
import type { ImportItem } from '@vitrina/shared/operations/import-item'
import { excerpt, type Problem } from '@vitrina/shared/operations/problems'
import { applyChanges, type WholeChanges } from '../../modules/catalog/products/apply-changes'
import { combinationOf } from '../../modules/catalog/products/product-rules'
import { productVersion } from '../../modules/catalog/products/product-version'
import type { BulkProduct } from '../../modules/catalog/products/save-products-in-bulk'
import type { ProductDocument } from '../../modules/catalog/store/products'
import type { BulkCount } from '../../modules/catalog/store/stock'
import { canonicalText } from '../../modules/localization/texts/unit-value'
import { mergeVariants } from './merge-variants'
import type { Vocabulary } from './vocabulary'

/** What the shop has of some items: products by handle, and stock by variant id. */
export interface Holdings {
  products: Map<string, ProductDocument>
  /** Empty unless stock is to be updated. */
  stock: Map<string, Stock>
}

/** Its counts are for new variants, and for stock that differs from the file's, if it is to be updated. */
export interface ProductPlan extends BulkProduct {
  item: ImportItem
  warnings: Problem[]
}

/** As much as the product form may send. A product and its versions must each fit a document. */
const MAX_STORED_DESCRIPTION = 1024 * 1024

function changesOf(
  item: ImportItem,
  vocabulary: Vocabulary,
  saved?: ProductDocument,
): WholeChanges {
  const options = item.options.map((option) => vocabulary.option(option))
  const variants = item.variants.map(({ optionValues, ...variant }) => ({
    ...variant,
    optionValues: optionValues.map((value, index) => vocabulary.value(options[index] ?? '', value)),
  }))
  const chosen = item.category && vocabulary.category(item.category)
  return {
    handle: item.handle,
    name: inEachLocale((locale) => item.name[locale] || undefined),
    description: inEachLocale((locale) => {
      const [given, current] = [item.description[locale], saved?.description?.[locale]]
      const isSame = current && canonicalText(given) === canonicalText(current)
      return isSame ? undefined : (given ?? undefined)
    }),
    category:
      chosen ?? saved?.category.toHexString() ?? vocabulary.guessCategory(item.categoryHints),
    options,
    variants: mergeVariants({ options, variants }, saved),
    visible: item.visible,
    featured: item.featured,
  }
}

/** What saving the product would refuse, which shows only against what the shop already has. */
function faultOf(changes: WholeChanges): Pick<Problem, 'code' | 'values'> | undefined {
  const { options, variants, description } = changes
  if (variants.length > MAX_VARIANTS)
    return { code: 'tooManyWithKept', values: { limit: MAX_VARIANTS } }
  if (new Set(options).size < options.length) return { code: 'sameOptions' }
  const combinations = new Set(variants.map((variant) => combinationOf(variant.optionValues)))
  if (combinations.size < variants.length) return { code: 'sameValues' }
  if (JSON.stringify(description).length > MAX_STORED_DESCRIPTION)
    return { code: 'longDescription' }
  // The reader built the description, and checking it again is slow.
  const { error } = productChangesSchema.safeParse({ ...changes, description: undefined })
  const field = error?.issues[0]?.path.join('.')
  return field === undefined ? undefined : { code: 'refusedValue', values: { field } }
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

/** What would be lost, now or later, of a product that the shop has. */
function cautionsOf(
  saved: ProductDocument,
  product: ProductDocument,
): Pick<Problem, 'code' | 'values'>[] {
  const kept = new Set(product.variants.map(({ id }) => id))
  const count = saved.variants.filter(({ id }) => !kept.has(id)).length
  return [
    ...(count > 0 ? [{ code: 'variantsReplaced', values: { count } } as const] : []),
    ...(saved.demo ? [{ code: 'demoProduct' } as const] : []),
  ]
}

/** That a spreadsheet dropped a code's leading zeros shows only beside the stored one. */
function keepLeadingZeros(
  changes: WholeChanges,
  saved?: ProductDocument,
): Pick<Problem, 'code' | 'values'>[] {
  return changes.variants.flatMap((variant) =>
    GUARDED_CODES.flatMap(({ name }) => {
      const stored = String(saved?.variants.find(({ id }) => id === variant.id)?.[name])
      const value = /^0+([1-9]\d*)$/.exec(stored)?.[1]
      if (!value || variant[name] !== value) return []
      variant[name] = undefined
      return { code: 'lostZeros', values: { value, stored } } as const
    }),
  )
}

/** What importing an item would store, or why it can't be imported. The preview and the job share it. */
export function planProduct(
  item: ImportItem,
  vocabulary: Vocabulary,
  held: Holdings,
): ProductPlan | Problem {
  const place = { row: item.row, column: null, level: 'error' } as const
  if (item.category && !vocabulary.category(item.category)) {
    return { ...place, code: 'unknownCategory', values: { value: excerpt(item.category.slug) } }
  }
  const saved = held.products.get(item.handle)
  // A price list would otherwise leave one untracked variant in place of every size.
  if (saved?.options?.length && item.options.length === 0) return { ...place, code: 'noOptions' }
  const changes = changesOf(item, vocabulary, saved)
  const fault = faultOf(changes)
  if (fault) return { ...place, ...fault }

  const damaged = keepLeadingZeros(changes, saved)
  const product = applyChanges(changes, saved)
  const isSame = saved && productVersion(saved) === productVersion(product)
  const change = !saved ? 'created' : isSame ? 'none' : 'changed'
  const cautions = [...damaged, ...(saved && !isSame ? cautionsOf(saved, product) : [])]
  const warnings = cautions.map((caution): Problem => ({ ...place, ...caution, level: 'warning' }))
  return {
    item,
    product,
    previous: saved,
    change,
    counts: countsOf(changes, product, held),
    warnings,
  }
}

export function isPlan(planned: ProductPlan | Problem): planned is ProductPlan {
  return 'product' in planned
}

import { DEFAULT_LOCALE, textIn } from '@vitrina/shared/i18n/locales'
import type { PayloadRequest } from 'payload'
import { toId } from '../../../platform/database/ids'
import { countStockInBulk } from '../stock/move-stock'
import { writeProducts, type ProductDocument } from '../store/products'
import type { BulkCount } from '../store/stock'
import type { ProductDraft } from './product-draft'
import { afterSaving, beforeSaving, type ProductSave } from './product-rules'
import { productVersion } from './product-version'

export interface BulkProduct {
  product: ProductDocument
  /** As it is stored now. Absent for a new one. */
  previous?: ProductDocument
  /** What a new one's slug is made from, where that is not its handle. */
  slugSource?: string
  /** With `none`, only its stock is set. */
  change: 'created' | 'changed' | 'none'
  /** One for each new variant, and for any other whose stock is to be set. */
  counts: BulkCount[]
}

export function changeBetween(
  previous: ProductDocument | undefined,
  product: ProductDocument,
): BulkProduct['change'] {
  if (!previous) return 'created'
  const isSame =
    previous.handle === product.handle && productVersion(previous) === productVersion(product)
  return isSame ? 'none' : 'changed'
}

function draftOf({ product, previous, slugSource = product.handle }: BulkProduct): ProductDraft {
  return {
    id: previous?._id.toString(),
    number: previous?.number,
    handle: product.handle,
    slug: product.slug ?? previous?.slug,
    savedSlug: previous?.slug,
    slugSource,
    name: textIn(DEFAULT_LOCALE, product.name),
    category: String(product.category),
    options: (product.options ?? []).map(String),
    variants: product.variants.map(({ id, optionValues = [] }) => ({
      id,
      optionValues: optionValues.map(String),
    })),
    problems: [],
  }
}

/**
 * Stores what `saveProduct` would for each product, under the same rules, in a few bulk writes in
 * the caller's transaction. Each `product` becomes what was stored. Gives those that a rule refused,
 * of which nothing is written.
 */
export async function saveProductsInBulk<Given extends BulkProduct>(
  req: PayloadRequest,
  given: Given[],
): Promise<Map<Given, ProductDraft['problems']>> {
  const drafts = new Map(
    given.filter(({ change }) => change !== 'none').map((each) => [each, draftOf(each)]),
  )
  await beforeSaving(req, [...drafts.values()], 'bulk')

  const at = new Date()
  const refused = new Map<Given, ProductDraft['problems']>()
  const saves: ProductSave[] = []
  for (const [each, { number = 0, handle = '', slug, category = '', problems }] of drafts) {
    const { product, previous } = each
    if (problems.length > 0) {
      refused.set(each, problems)
      continue
    }
    each.product = { ...product, number, handle, slug, category: toId(category), updatedAt: at }
    saves.push({ previous, product: each.product })
  }
  await writeProducts(req, {
    created: saves.flatMap(({ product, previous }) => (previous ? [] : product)),
    changed: saves.flatMap(({ product, previous }) => (previous ? product : [])),
    at,
  })
  const kept = given.filter((each) => !refused.has(each))
  await countStockInBulk(
    req,
    kept.flatMap(({ counts }) => counts),
    'import',
  )
  await afterSaving(req, saves, 'bulk')
  return refused
}

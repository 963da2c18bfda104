import { DEFAULT_LOCALE, textIn } from '@vitrina/shared/i18n/locales'
import type { PayloadRequest } from 'payload'
import { toId } from '../../../platform/database/ids'
import { countStockInBulk } from '../stock/move-stock'
import { writeProducts, type ProductDocument } from '../store/products'
import type { BulkCount } from '../store/stock'
import { afterSaving, beforeSaving, type ProductDraft, type ProductSave } from './product-rules'
import { productVersion } from './product-version'

export interface BulkProduct {
  product: ProductDocument
  /** As it is stored now. Absent for a new one. */
  previous?: ProductDocument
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

function draftOf({ product, previous }: BulkProduct): ProductDraft {
  return {
    id: previous?._id.toString(),
    number: previous?.number,
    handle: product.handle,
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
 * the caller's transaction. Gives those that a rule refused, of which nothing is written.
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
  for (const [each, { number = 0, handle = '', category = '', problems }] of drafts) {
    const { product, previous } = each
    if (problems.length > 0) refused.set(each, problems)
    else
      saves.push({
        previous,
        product: { ...product, number, handle, category: toId(category), updatedAt: at },
      })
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

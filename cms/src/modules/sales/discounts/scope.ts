import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import type { Id, Stored } from '../../../platform/database/ids'
import { collectionTest } from '../../catalog/live/collection-test'
import type { Scope } from '../../catalog/live/sale-prices'
import type { Listing } from '../../catalog/store/listing'
import { findCollections, type CollectionDocument } from '../../catalog/store/product-collections'
import { findTerms, type StoredCategory } from '../../catalog/store/terms'
import type { StoredScope } from '../store/discounts'

/** The categories and collections that some discounts may name. */
export interface Shelves {
  categories: Stored<StoredCategory>[]
  collections: CollectionDocument[]
}

export const isForEverything = ({ products, categories, collections }: StoredScope): boolean =>
  !products?.length && !categories?.length && !collections?.length

export async function readShelves(payload: Payload, discounts: StoredScope[]): Promise<Shelves> {
  const ids = discounts.flatMap(({ collections }) => collections ?? [])
  const hasCategories = discounts.some(({ categories }) => categories?.length)
  if (!hasCategories && ids.length === 0) return { categories: [], collections: [] }
  const req: PayloadRequest = await createLocalReq({}, payload)
  return {
    categories: await findTerms(req, 'categories'),
    collections: await findCollections(req, { ids }),
  }
}

/** Those of a discount that still exist. A category that was merged has its heir in its place. */
export function shelvesOf({ categories, collections }: StoredScope, all: Shelves): Shelves {
  const among = (named: Id[] | undefined, ids: Id[]): boolean =>
    ids.some((id) => named?.some((each) => each.equals(id)))
  return {
    categories: all.categories.filter(({ _id, formerIds = [] }) =>
      among(categories, [_id, ...formerIds]),
    ),
    collections: all.collections.filter(({ _id }) => among(collections, [_id])),
  }
}

export function scopeOf(discount: StoredScope, all: Shelves): Scope {
  const { categories, collections } = shelvesOf(discount, all)
  const slugs = new Set(categories.map(({ slug }) => slug))
  const tags = collections.flatMap((each) => each.tags ?? [])
  const isTagged = collectionTest({ tags })
  const isAll = isForEverything(discount)
  const takesIn = (listing: Listing): boolean =>
    isAll || slugs.has(listing.category.slug) || isTagged(listing)
  return {
    products: new Set(
      [discount, ...collections].flatMap(({ products }) => products ?? []).map(String),
    ),
    takesIn: isAll || slugs.size + tags.length > 0 ? takesIn : undefined,
    exceptVariants: new Set(discount.exceptVariants),
  }
}

export type Scoped<Terms> = Terms & { scope: Scope }

export async function withScopes<Terms extends StoredScope>(
  payload: Payload,
  discounts: Terms[],
): Promise<Scoped<Terms>[]> {
  const shelves = await readShelves(payload, discounts)
  return discounts.map((discount) => ({ ...discount, scope: scopeOf(discount, shelves) }))
}

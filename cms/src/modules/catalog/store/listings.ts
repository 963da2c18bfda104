import type { Collection, Filter, IndexDescription } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'
import { withStock, type Listing, type StoredListing } from './listing'
import { stockByVariant, type Level } from './stock'

// Listings by what names them. Filtering, sorting and searching are done in memory, in live/.

/** Listings that meet all that it gives. */
interface ListingQuery {
  visible?: boolean
  numbers?: number[]
  slugs?: string[]
  except?: number[]
  /** Above this number. */
  after?: number
  products?: string[]
  variantId?: string
}

/** Small enough that shoppers are answered between one batch and the next. */
const BATCH_SIZE = 250

const INDEXES: IndexDescription[] = [
  { key: { product: 1 }, unique: true },
  { key: { slug: 1 } },
  { key: { 'variants.id': 1 } },
  { key: { visible: 1, 'category.slug': 1 } },
]

const LEVELS = {
  $lookup: {
    from: 'stock-levels',
    localField: 'variants.id',
    foreignField: 'variantId',
    as: 'levels',
  },
}

const listings = (payload: Payload): Collection<StoredListing> => collection(payload, 'listings')

export async function createListingIndexes(payload: Payload): Promise<void> {
  await listings(payload).createIndexes(INDEXES)
}

function filterOf(query: ListingQuery): Filter<StoredListing> {
  const { visible, numbers, slugs, except, after, products, variantId } = query
  const number = {
    ...(numbers && { $in: numbers }),
    ...(except && { $nin: except }),
    ...(after !== undefined && { $gt: after }),
  }
  return {
    ...(visible && { visible: true }),
    ...(slugs && { slug: { $in: slugs } }),
    ...(products && { product: { $in: products } }),
    ...(variantId && { 'variants.id': variantId }),
    ...(Object.keys(number).length > 0 && { _id: number }),
  }
}

/** In the order of their numbers. */
export function findListings(
  req: PayloadRequest,
  query: ListingQuery,
  { limit }: { limit?: number } = {},
): Promise<Listing[]> {
  const stages = [
    { $match: filterOf(query) },
    { $sort: { _id: 1 } },
    ...(limit ? [{ $limit: limit }] : []),
    LEVELS,
  ]
  return listings(req.payload)
    .aggregate<StoredListing & { levels: Level[] }>(stages, sessionOf(req))
    .map(({ levels, ...listing }) => withStock(listing, stockByVariant(levels)))
    .toArray()
}

export async function findListing(
  req: PayloadRequest,
  query: ListingQuery,
): Promise<Listing | null> {
  return (await findListings(req, query, { limit: 1 }))[0] ?? null
}

/** For /cms's cells, which have no request. */
export function findListingOf(payload: Payload, product: string): Promise<StoredListing | null> {
  return listings(payload).findOne({ product })
}

export function everyListing(payload: Payload): AsyncIterable<StoredListing> {
  return listings(payload).find({}, { batchSize: BATCH_SIZE })
}

export function countListings(payload: Payload): Promise<number> {
  return listings(payload).estimatedDocumentCount()
}

export function visibleAddresses(payload: Payload): Promise<Pick<StoredListing, '_id' | 'slug'>[]> {
  return listings(payload)
    .find({ visible: true }, { projection: { slug: 1 }, sort: { _id: 1 } })
    .toArray()
}

export function visibleCategorySlugs(payload: Payload): Promise<string[]> {
  return listings(payload).distinct('category.slug', { visible: true })
}

export async function writeListings(req: PayloadRequest, written: StoredListing[]): Promise<void> {
  const writes = written.map((replacement) => ({
    replaceOne: { filter: { _id: replacement._id }, replacement, upsert: true },
  }))
  await listings(req.payload).bulkWrite(writes, sessionOf(req))
}

export async function deleteListings(req: PayloadRequest, query: ListingQuery): Promise<void> {
  await listings(req.payload).deleteMany(filterOf(query), sessionOf(req))
}

/** Drops what listings held for filtering and sorting in the database: their stock, and indexes. */
export async function slimListings(payload: Payload): Promise<void> {
  const wanted = ['_id_', ...(await listings(payload).createIndexes(INDEXES))]
  for (const { name } of await listings(payload).indexes()) {
    if (name && !wanted.includes(name)) await listings(payload).dropIndex(name)
  }
  const stock = { stock: '', 'variants.$[].stock': '', 'variants.$[].inStock': '' } as const
  await listings(payload).updateMany({}, { $unset: stock })
}

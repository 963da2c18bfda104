import type { Stock } from '@vitrina/shared/catalog/stock-status'
import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, database, sessionOf } from '../../../platform/database/driver'
import type { Listing } from './listing'
import { FEATURED_FIRST, filterOf, type ListingOrder, type ListingQuery } from './listing-query'

const listings = (payload: Payload): Collection<Listing> => collection(payload, 'listings')

export async function createListingIndexes(payload: Payload): Promise<void> {
  await listings(payload).createIndexes([
    { key: { product: 1 }, unique: true },
    { key: { 'variants.id': 1 } },
    { key: { visible: 1, ...FEATURED_FIRST } },
    { key: { visible: 1, 'category.slug': 1, ...FEATURED_FIRST } },
    { key: { visible: 1, 'category.slug': 1, price: 1, _id: 1 } },
    { key: { visible: 1, price: 1, _id: 1 } },
    { key: { visible: 1, 'sortName.es': 1, _id: 1 } },
    { key: { visible: 1, 'sortName.en': 1, _id: 1 } },
    // The staff's table, which shows hidden products too.
    { key: { 'category.slug': 1, _id: 1 } },
    { key: { price: 1, _id: 1 } },
    { key: { stock: 1, _id: 1 } },
    { key: { 'sortName.es': 1, _id: 1 } },
    { key: { 'sortName.en': 1, _id: 1 } },
  ])
}

export function findListing(req: PayloadRequest, query: ListingQuery): Promise<Listing | null> {
  return listings(req.payload).findOne(filterOf(query), sessionOf(req))
}

/** For /cms's cells, which have no request. */
export function findListingOf(payload: Payload, product: string): Promise<Listing | null> {
  return listings(payload).findOne({ product })
}

export function findListings(
  req: PayloadRequest,
  query: ListingQuery,
  options: { sort?: ListingOrder; limit?: number } = {},
): Promise<Listing[]> {
  return listings(req.payload)
    .find(filterOf(query), { ...options, ...sessionOf(req) })
    .toArray()
}

export function countListings(payload: Payload, query?: ListingQuery): Promise<number> {
  return query
    ? listings(payload).countDocuments(filterOf(query))
    : listings(payload).estimatedDocumentCount()
}

export function visibleNumbers(payload: Payload): Promise<number[]> {
  return listings(payload).distinct('_id', { visible: true })
}

export function visibleCategorySlugs(payload: Payload): Promise<string[]> {
  return listings(payload).distinct('category.slug', { visible: true })
}

/** By product id: the stock of each of its variants. */
export async function readListedStock(
  req: PayloadRequest,
  products: string[],
): Promise<Map<string, Stock[]>> {
  const options = { ...sessionOf(req), projection: { product: 1, 'variants.stock': 1 } }
  const found = await listings(req.payload).find(filterOf({ products }), options).toArray()
  return new Map(
    found.map(({ product, variants }) => [product, variants.map(({ stock }) => stock)]),
  )
}

export async function writeListings(req: PayloadRequest, written: Listing[]): Promise<void> {
  const writes = written.map((replacement) => ({
    replaceOne: { filter: { _id: replacement._id }, replacement, upsert: true },
  }))
  await listings(req.payload).bulkWrite(writes, sessionOf(req))
}

/** Copies a tracked variant's new level to its listing: far cheaper than deriving all of it. */
export async function listStock(
  req: PayloadRequest,
  change: { variantId: string; quantity: number; delta: number },
): Promise<void> {
  const { variantId, quantity, delta } = change
  await listings(req.payload).updateOne(
    { 'variants.id': variantId },
    {
      $inc: { stock: delta },
      $set: { 'variants.$[changed].stock': quantity, 'variants.$[priced].inStock': quantity > 0 },
    },
    {
      ...sessionOf(req),
      arrayFilters: [
        { 'changed.id': variantId },
        { 'priced.id': variantId, 'priced.price': { $gt: 0 } },
      ],
    },
  )
}

export async function deleteListings(req: PayloadRequest, query: ListingQuery): Promise<void> {
  await listings(req.payload).deleteMany(filterOf(query), sessionOf(req))
}

interface Follower {
  put: (listing: Omit<Listing, 'images'>) => void
  remove: (number: number) => void
}

/**
 * Gives the follower every listing, and then each that any process writes or deletes, until `ended`
 * settles. A sale is left out, since it only updates a listing's stock.
 */
export async function followListings(
  payload: Payload,
  follower: Follower,
): Promise<{ ended: Promise<void> }> {
  // Changes are replayed from before the first read, so none falls in between.
  const { operationTime } = await database(payload).command({ ping: 1 })
  for await (const listing of listings(payload).find({}, { projection: { images: 0 } }))
    follower.put(listing)

  async function follow(): Promise<void> {
    const whole = [{ $match: { operationType: { $ne: 'update' } } }]
    for await (const change of listings(payload).watch(whole, {
      startAtOperationTime: operationTime,
    })) {
      if (change.operationType === 'delete') follower.remove(change.documentKey._id)
      else if ('fullDocument' in change && change.fullDocument) follower.put(change.fullDocument)
    }
  }
  return { ended: follow() }
}

import { ObjectId, type Filter } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { stored, type StoredProduct } from '../../lib/stored'
import { inTransaction, sessionOf } from '../../lib/transaction'
import { readRatings } from '../reviews/read-ratings'
import { deriveListings } from './derive-listing'
import { listings } from './listing'

const BATCH_SIZE = 500

async function refreshBatch(req: PayloadRequest, numbers: number[]): Promise<void> {
  const fresh = await deriveListings(req, { number: { $in: numbers } })
  if (fresh.length === 0) return
  const ratings = await readRatings(
    req,
    fresh.map(({ product }) => new ObjectId(product)),
  )
  const writes = fresh.map((listing) => ({
    replaceOne: {
      filter: { _id: listing._id },
      replacement: { ...listing, rating: ratings.get(listing.product) ?? null },
      upsert: true,
    },
  }))
  await listings(req.payload).bulkWrite(writes, sessionOf(req))
}

export async function refreshListings(
  req: PayloadRequest,
  filter: Filter<StoredProduct>,
): Promise<void> {
  const numbers = await stored(req.payload, 'products').distinct('number', filter, sessionOf(req))
  for (let start = 0; start < numbers.length; start += BATCH_SIZE) {
    await inTransaction(req, (req) => refreshBatch(req, numbers.slice(start, start + BATCH_SIZE)))
  }
}

/** For after the database was changed by hand. It gives the number of products. */
export async function rebuildListings(req: PayloadRequest): Promise<number> {
  // Strays go first, since one may hold the place of a product whose number has changed.
  const count = await inTransaction(req, async (req) => {
    const numbers = await stored(req.payload, 'products').distinct('number', {}, sessionOf(req))
    await listings(req.payload).deleteMany({ _id: { $nin: numbers } }, sessionOf(req))
    return numbers.length
  })
  await refreshListings(req, {})
  return count
}

import type { ChangeStream } from 'mongodb'
import type { Payload } from 'payload'
import { database } from '../../lib/stored'
import { listings, type Listing } from '../listings/listing'
import { SearchIndex } from './search-index'

// A sale only updates a listing's stock. Whatever search reads arrives as a whole new listing.
const TEXT_CHANGES = [{ $match: { operationType: { $ne: 'update' } } }]

const indexes = new WeakMap<Payload, Promise<SearchIndex>>()

async function follow(changes: ChangeStream<Listing>, index: SearchIndex): Promise<void> {
  for await (const change of changes) {
    if (change.operationType === 'delete') index.remove(change.documentKey._id)
    else if ('fullDocument' in change && change.fullDocument) index.put(change.fullDocument)
  }
}

async function openIndex(payload: Payload): Promise<SearchIndex> {
  // Changes are replayed from before the first read, so none falls in between.
  const { operationTime } = await database(payload).command({ ping: 1 })
  const index = new SearchIndex()
  for await (const listing of listings(payload).find({}, { projection: { images: 0 } })) {
    index.put(listing)
  }
  void follow(listings(payload).watch(TEXT_CHANGES, { startAtOperationTime: operationTime }), index)
    .catch((err: unknown) => payload.logger.warn({ err, msg: 'The search index will be rebuilt' }))
    .finally(() => indexes.delete(payload))
  return index
}

/** Searches an index in memory that follows the database, whichever process writes to it. */
export async function searchProducts(payload: Payload, text: string): Promise<number[]> {
  const opening = indexes.get(payload) ?? openIndex(payload)
  indexes.set(payload, opening)
  try {
    return (await opening).search(text)
  } catch (error) {
    indexes.delete(payload)
    throw error
  }
}

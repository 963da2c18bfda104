import { ObjectId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { database, stored } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'
import { refreshListings } from '../listings/refresh-listings'
import { collectionSource } from '../translations/collection-source'
import { noteDocuments } from '../translations/update-ledger'
import { Vocabulary, type Reading, type TermWrite } from './vocabulary'

/** Where a product refers to each kind of term. */
const PATHS = {
  categories: 'category',
  options: 'options',
  'option-values': 'variants.optionValues',
}
const COLLECTIONS = ['categories', 'options', 'option-values'] as const

export async function loadVocabulary(req: PayloadRequest, reading: Reading): Promise<Vocabulary> {
  const terms = {
    categories: await stored(req.payload, 'categories').find({}, sessionOf(req)).toArray(),
    options: await stored(req.payload, 'options').find({}, sessionOf(req)).toArray(),
    values: await stored(req.payload, 'option-values').find({}, sessionOf(req)).toArray(),
  }
  return new Vocabulary(terms, reading)
}

async function stampOfTerms(req: PayloadRequest): Promise<string> {
  const summary = { $group: { _id: null, count: { $sum: 1 }, latest: { $max: '$updatedAt' } } }
  const parts = []
  for (const slug of COLLECTIONS) {
    parts.push(await stored(req.payload, slug).aggregate([summary], sessionOf(req)).toArray())
  }
  return JSON.stringify(parts)
}

async function saveTerms(
  req: PayloadRequest,
  slug: TermWrite['collection'],
  writes: TermWrite[],
): Promise<void> {
  if (writes.length === 0) return
  const reworded = writes.filter(({ isNew }) => !isNew).map(({ id }) => id)
  await noteDocuments(req, collectionSource(req, req.payload.collections[slug].config), reworded)

  const now = new Date()
  const updates = writes.map(({ id, fields }) => ({
    updateOne: {
      filter: { _id: new ObjectId(id) },
      update: { $set: { ...fields, updatedAt: now }, $setOnInsert: { createdAt: now } },
      upsert: true,
    },
  }))
  await database(req.payload).collection(slug).bulkWrite(updates, sessionOf(req))
  if (reworded.length === 0) return
  await refreshListings(req, { [PATHS[slug]]: { $in: reworded.map((id) => new ObjectId(id)) } })
}

export type WithTerms = <Result>(
  req: PayloadRequest,
  use: (vocabulary: Vocabulary) => Result,
) => Promise<Result>

/**
 * Lends one import's transactions a vocabulary, and stores what each adds to it. It is loaded again
 * only when the stored terms are not as the last one left them.
 */
export function keepVocabulary(reading: Reading): WithTerms {
  let kept: { vocabulary: Vocabulary; stamp: string } | undefined
  return async (req, use) => {
    const stamp = await stampOfTerms(req)
    const vocabulary = kept?.stamp === stamp ? kept.vocabulary : await loadVocabulary(req, reading)
    kept = undefined
    const result = use(vocabulary)
    const writes = vocabulary.writes.splice(0)
    for (const slug of COLLECTIONS) {
      await saveTerms(
        req,
        slug,
        writes.filter(({ collection }) => collection === slug),
      )
    }
    kept = { vocabulary, stamp: writes.length > 0 ? await stampOfTerms(req) : stamp }
    return result
  }
}

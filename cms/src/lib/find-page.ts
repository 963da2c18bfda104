import type { Collection, Document, Filter, Sort, WithId } from 'mongodb'
import { pageOf, toSkip, type Page, type Paging } from './paging'

const QUICK_TO_COUNT = 1000

/** MongoDB's own tally costs nothing, and is off only by the last writes before a crash. */
async function countAll<Stored extends Document>(collection: Collection<Stored>): Promise<number> {
  const tally = await collection.estimatedDocumentCount()
  return tally > QUICK_TO_COUNT ? tally : collection.countDocuments({}, { hint: '_id_' })
}

/** One page of what matches, with the total. */
export async function findPage<Stored extends Document>(
  collection: Collection<Stored>,
  filter: Filter<Stored>,
  sort: Sort,
  paging: Paging,
): Promise<Page<WithId<Stored>>> {
  const skip = toSkip(paging)
  const items = await collection.find(filter, { sort, skip, limit: paging.limit }).toArray()

  // A rare search has just read everything, and a count would do so again.
  const isLastPage = items.length < paging.limit && (items.length > 0 || skip === 0)
  if (isLastPage) return pageOf(items, skip + items.length, paging)

  const isFiltered = Object.keys(filter).length > 0
  const total = await (isFiltered ? collection.countDocuments(filter) : countAll(collection))
  return pageOf(items, total, paging)
}

import type { Collection, Document, Filter, Sort, WithId } from 'mongodb'
import { pageOf, toSkip, type Page, type Paging } from './paging'

/** One page of what matches, with the exact total. */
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

  // Without a filter or a hint, MongoDB reads every document to count them.
  const options = Object.keys(filter).length === 0 ? { hint: '_id_' } : {}
  return pageOf(items, await collection.countDocuments(filter, options), paging)
}

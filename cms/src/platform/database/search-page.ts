import type { Page } from '@vitrina/shared/platform/page'
import type { Collection, Document, Filter, WithId } from 'mongodb'
import type { Id } from './ids'
import { pageOf, toSkip, type Paging } from './paging'

interface Search {
  filter: Document
  sort: Record<string, 1 | -1>
  /** Fields that are worked out for `sort`. */
  ranks?: Document
}

/**
 * One page of what matches, with the total, in one pass. Asked to sort, as by `findPage`, MongoDB
 * would walk the index of that order and open every document. This way it tries the patterns on the
 * indexes of the fields searched, and opens only what matches.
 */
export async function searchPage<Fields extends Document>(
  collection: Collection<Fields>,
  { filter, sort, ranks }: Search,
  paging: Paging,
): Promise<Page<WithId<Fields>>> {
  const skip = toSkip(paging)
  const first = { $topN: { n: skip + paging.limit, sortBy: sort, output: '$_id' } }
  const [{ total, ids } = { total: 0, ids: [] }] = await collection
    .aggregate<{ total: number; ids: Id[] }>([
      { $match: filter },
      ...(ranks ? [{ $set: ranks }] : []),
      { $group: { _id: null, total: { $sum: 1 }, ids: first } },
      { $set: { ids: { $slice: ['$ids', skip, paging.limit] } } },
    ])
    .toArray()

  const found = await collection.find({ _id: { $in: ids } } as Filter<Fields>).toArray()
  const items = ids.flatMap((id) => found.find(({ _id }) => id.equals(_id)) ?? [])
  return pageOf(items, total, paging)
}

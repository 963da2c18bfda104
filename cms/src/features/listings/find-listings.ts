import type { Filter, Sort } from 'mongodb'
import type { Payload } from 'payload'
import { findPage } from '../../lib/find-page'
import { pageOf, toSkip, type Page, type Paging } from '../../lib/paging'
import { searchProducts } from '../search/search-products'
import { listings, type Listing } from './listing'

interface Query extends Paging {
  filter: Filter<Listing>
  sort: Sort
  /** Text to search for. */
  q?: string
  /** Whether a search keeps its best matches first, rather than following `sort`. */
  byRelevance: boolean
}

export async function findListings(payload: Payload, query: Query): Promise<Page<Listing>> {
  if (!query.q?.trim()) return findPage(listings(payload), query.filter, query.sort, query)

  const ranked = await searchProducts(payload, query.q)
  const filter = { $and: [query.filter, { _id: { $in: ranked } }] }
  if (!query.byRelevance) return findPage(listings(payload), filter, query.sort, query)

  // Left to choose, MongoDB tries each index that starts with `visible` first.
  const allowed = new Set(await listings(payload).distinct('_id', filter, { hint: '_id_' }))
  const ids = ranked
    .filter((id) => allowed.has(id))
    .slice(toSkip(query), toSkip(query) + query.limit)
  const items = await listings(payload)
    .find({ ...query.filter, _id: { $in: ids } }, { hint: '_id_' })
    .toArray()
  items.sort((a, b) => ids.indexOf(a._id) - ids.indexOf(b._id))
  return pageOf(items, allowed.size, query)
}

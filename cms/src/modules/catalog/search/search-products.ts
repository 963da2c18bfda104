import { stripInvisible } from '@vitrina/shared/platform/strip-invisible'
import type { Payload } from 'payload'
import type { Page, Paging } from '../../../platform/database/paging'
import type { Listing } from '../store/listing'
import { pageListings, pageRankedListings } from '../store/browse-listings'
import type { ListingOrder, ListingQuery } from '../store/listing-query'
import { followListings } from '../store/listings'
import { SearchIndex } from './search-index'

const indexes = new WeakMap<Payload, Promise<SearchIndex>>()

async function openIndex(payload: Payload): Promise<SearchIndex> {
  const index = new SearchIndex()
  const { ended } = await followListings(payload, index)
  void ended
    .catch((err: unknown) => payload.logger.warn({ err, msg: 'The search index will be rebuilt' }))
    .finally(() => indexes.delete(payload))
  return index
}

/** Searches an index in memory that follows the database, whichever process writes to it. */
async function rankProducts(payload: Payload, text: string): Promise<number[]> {
  const opening = indexes.get(payload) ?? openIndex(payload)
  indexes.set(payload, opening)
  try {
    return (await opening).search(text)
  } catch (error) {
    indexes.delete(payload)
    throw error
  }
}

interface Search extends Paging {
  where: ListingQuery
  sort: ListingOrder
  /** Text to search for. */
  q?: string
  /** Whether a search keeps its best matches first, rather than following `sort`. */
  byRelevance: boolean
}

export async function searchListings(payload: Payload, search: Search): Promise<Page<Listing>> {
  const { where, sort, q, byRelevance } = search
  if (!q || !stripInvisible(q).trim()) return pageListings(payload, where, sort, search)

  const ranked = await rankProducts(payload, q)
  if (byRelevance) return pageRankedListings(payload, where, ranked, search)
  const numbers = ranked.filter((number) => where.numbers?.includes(number) ?? true)
  return pageListings(payload, { ...where, numbers }, sort, search)
}

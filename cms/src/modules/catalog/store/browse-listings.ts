import type { Collection, Filter } from 'mongodb'
import type { Payload } from 'payload'
import { collection, findPage } from '../../../platform/database/driver'
import { pageOf, toSkip, type Page, type Paging } from '../../../platform/database/paging'
import type { ListedCategory, ListedValue, ListedVariant, Listing } from './listing'
import { filterOf, type ListingOrder, type ListingQuery } from './listing-query'
import { variantFilter } from './variant-query'

// A list's pages, and the choices that its filters offer.

const listings = (payload: Payload): Collection<Listing> => collection(payload, 'listings')

function among(query: ListingQuery, numbers: number[]): Filter<Listing> {
  return { $and: [filterOf(query), { _id: { $in: numbers } }] }
}

// Left to choose, MongoDB tries each index that starts with `visible` first.
const BY_NUMBER = { hint: '_id_' }

/** `numbers` are all that meet the query, in order. */
async function pageAmong(
  payload: Payload,
  query: ListingQuery,
  numbers: number[],
  paging: Paging,
): Promise<Page<Listing>> {
  const skip = toSkip(paging)
  const shown = numbers.slice(skip, skip + paging.limit)
  const items = await listings(payload).find(among(query, shown), BY_NUMBER).toArray()
  items.sort((a, b) => shown.indexOf(a._id) - shown.indexOf(b._id))
  return pageOf(items, numbers.length, paging)
}

/** By the lowest price of the variants that meet the query, which is the one that a card shows. */
async function pageByMatchingPrice(
  payload: Payload,
  query: ListingQuery,
  { variant, sort }: { variant: Filter<ListedVariant>; sort: ListingOrder },
  paging: Paging,
): Promise<Page<Listing>> {
  const conditions = Object.entries(variant).map(([path, test]) => [`variants.${path}`, test])
  const price = '$variants.price'
  const stages = [
    { $match: filterOf(query) },
    { $unwind: '$variants' },
    { $match: Object.fromEntries(conditions) },
    { $group: { _id: '$_id', price: { $min: { $cond: [price, price, null] } } } },
    { $sort: sort },
    { $group: { _id: null, numbers: { $push: '$_id' } } },
  ]
  const { numbers = [] } =
    (await listings(payload).aggregate<{ numbers: number[] }>(stages).next()) ?? {}
  return pageAmong(payload, query, numbers, paging)
}

export function pageListings(
  payload: Payload,
  query: ListingQuery,
  sort: ListingOrder,
  paging: Paging,
): Promise<Page<Listing>> {
  const variant = variantFilter(query)
  return variant && sort.price
    ? pageByMatchingPrice(payload, query, { variant, sort }, paging)
    : findPage(listings(payload), filterOf(query), sort, paging)
}

/** A page of those among `ranked` that meet the query, in that order. */
export async function pageRankedListings(
  payload: Payload,
  query: ListingQuery,
  ranked: number[],
  paging: Paging,
): Promise<Page<Listing>> {
  const allowed = new Set(await listings(payload).distinct('_id', among(query, ranked), BY_NUMBER))
  const numbers = ranked.filter((number) => allowed.has(number))
  return pageAmong(payload, query, numbers, paging)
}

/** Of any variant of the products that match. */
export async function highestPrice(payload: Payload, query: ListingQuery): Promise<number> {
  const stages = [
    { $match: filterOf(query) },
    { $group: { _id: null, price: { $max: { $max: '$variants.price' } } } },
  ]
  const dearest = await listings(payload).aggregate<{ price: number | null }>(stages).next()
  return dearest?.price ?? 0
}

/** The categories that hold a product that matches, in the shop's order. */
export async function listedCategories(
  payload: Payload,
  query: ListingQuery,
): Promise<ListedCategory[]> {
  const stages = [
    { $match: filterOf(query) },
    // Sorted and with no sum, the group reads just one listing of each category.
    { $sort: { 'category.slug': 1 } },
    { $group: { _id: '$category.slug', category: { $first: '$category' } } },
    { $sort: { 'category.sortOrder': 1, _id: 1 } },
  ]
  const groups = await listings(payload).aggregate<{ category: ListedCategory }>(stages).toArray()
  return groups.map(({ category }) => category)
}

export async function listedValues(
  payload: Payload,
  query: ListingQuery,
  option: string,
): Promise<ListedValue[]> {
  const stages = [
    { $match: filterOf(query) },
    { $unwind: '$options' },
    { $match: { 'options.key': option } },
    { $unwind: '$options.values' },
    { $group: { _id: '$options.values.key', value: { $first: '$options.values' } } },
    { $sort: { 'value.sortOrder': 1, _id: 1 } },
  ]
  const groups = await listings(payload).aggregate<{ value: ListedValue }>(stages).toArray()
  return groups.map(({ value }) => value)
}

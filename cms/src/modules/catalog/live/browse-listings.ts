import type { Department } from '@vitrina/shared/catalog/catalog-terms'
import type { StockStatus } from '@vitrina/shared/catalog/stock-status'
import type { Page } from '@vitrina/shared/platform/page'
import { stripInvisible } from '@vitrina/shared/platform/strip-invisible'
import { pageOfAll, type Paging } from '../../../platform/database/paging'
import { stockOfListing, type Listing } from '../store/listing'
import { collectionTest } from './collection-test'
import { comparing, type ListingOrder } from './listing-order'
import type { LiveCatalog } from './live-catalog'
import { STORED_PRICES, type SalePrices } from './sale-prices'
import { fittingPrice, type FittingPrice, type VariantQuery } from './variant-query'

/** Listings that meet all that it gives. */
export interface ListingFilter extends VariantQuery {
  visible?: boolean
  numbers?: number[]
  category?: string
  department?: Department
  /** With any of these. */
  tags?: string[]
  featured?: boolean
  /** `lowStock` is the shop's. */
  stock?: { status: StockStatus; lowStock: number }
}

export interface Browsing {
  /** `collection` is the slug of one, or of a category. */
  where: ListingFilter & { collection?: string }
  sort: ListingOrder
  /** Text to search for. */
  q?: string
  /** Whether a search keeps its best matches first, and a collection its own order, rather than following `sort`. */
  byRelevance?: boolean
  /** What it filters and sorts by. Without them, the stored ones. */
  prices?: SalePrices
}

export const isSearch = (q?: string): q is string => Boolean(q && stripInvisible(q).trim())

export function listingTest(
  where: ListingFilter,
  prices = STORED_PRICES,
): (listing: Listing) => boolean {
  const { visible, numbers, category, department, tags, featured, stock } = where
  const isTagged = tags && collectionTest({ tags })
  const priceOf = fittingPrice(where)
  return (listing) =>
    (!visible || listing.visible) &&
    (!featured || listing.featured) &&
    (!numbers || numbers.includes(listing._id)) &&
    (!category || listing.category.slug === category) &&
    (!department || listing.category.department === department) &&
    (!isTagged || isTagged(listing)) &&
    (!stock || stockOfListing(listing, stock.lowStock).status === stock.status) &&
    (!priceOf || priceOf(prices.of(listing)) !== null)
}

/** By the lowest price of the variants that fit, which is the one that a card shows. */
function byFittingPrice(
  found: Listing[],
  priceOf: FittingPrice,
  { direction }: ListingOrder,
): Listing[] {
  return found
    .map((listing) => ({ listing, price: priceOf(listing) ?? 0 }))
    .sort((a, b) => direction * (a.price - b.price || a.listing._id - b.listing._id))
    .map(({ listing }) => listing)
}

export function browseListings(catalog: LiveCatalog, browsing: Browsing): Listing[] {
  const { where, sort, q, byRelevance, prices = STORED_PRICES } = browsing
  const members = where.collection ? catalog.inCollection(where.collection) : undefined
  if (members && byRelevance && !isSearch(q)) return [...members].filter(listingTest(where, prices))

  const { category, ...besidesCategory } = where
  const numbers = isSearch(q) ? catalog.search(q) : where.numbers && [...new Set(where.numbers)]
  const fitting = numbers
    ? numbers.flatMap((number) => catalog.get(number) ?? []).filter(listingTest(where, prices))
    : prices
        .inOrder(catalog.inOrder(sort, category), sort)
        .filter(listingTest(besidesCategory, prices))
  const found = members ? fitting.filter((listing) => members.has(listing)) : fitting
  if (isSearch(q) && byRelevance) return found

  const priceOf = sort.column === 'price' && fittingPrice(where)
  if (priceOf) return byFittingPrice(found, (listing) => priceOf(prices.of(listing)), sort)
  return numbers ? [...prices.inOrder(found.sort(comparing(sort)), sort)] : found
}

/** Its items have the prices that were asked for. */
export function pageListings(catalog: LiveCatalog, browsing: Browsing & Paging): Page<Listing> {
  const { prices = STORED_PRICES } = browsing
  const page = pageOfAll(browseListings(catalog, browsing), browsing)
  return { ...page, items: page.items.map((listing) => prices.of(listing)) }
}

import type { Department } from '@vitrina/shared/catalog/catalog-terms'
import { productStock, type StockStatus } from '@vitrina/shared/catalog/stock-status'
import { stripInvisible } from '@vitrina/shared/platform/strip-invisible'
import { pageOf, toSkip, type Page, type Paging } from '../../../platform/database/paging'
import type { ListedCategory, ListedVariant, Listing } from '../store/listing'
import { comparing, type ListingOrder } from './listing-order'
import type { LiveCatalog } from './live-catalog'
import { variantTest, type VariantQuery } from './variant-query'

/** Listings that meet all that it gives. */
export interface ListingFilter extends VariantQuery {
  visible?: boolean
  numbers?: number[]
  category?: string
  department?: Department
  featured?: boolean
  status?: StockStatus
}

export interface Browsing {
  where: ListingFilter
  sort: ListingOrder
  /** Text to search for. */
  q?: string
  /** Whether a search keeps its best matches first, rather than following `sort`. */
  byRelevance?: boolean
}

export const isSearch = (q?: string): q is string => Boolean(q && stripInvisible(q).trim())

export function listingTest(where: ListingFilter): (listing: Listing) => boolean {
  const { visible, numbers, category, department, featured, status } = where
  const fits = variantTest(where)
  return (listing) =>
    (!visible || listing.visible) &&
    (!featured || listing.featured) &&
    (!numbers || numbers.includes(listing._id)) &&
    (!category || listing.category.slug === category) &&
    (!department || listing.category.department === department) &&
    (!status || productStock(listing.variants.map(({ stock }) => stock)).status === status) &&
    (!fits || listing.variants.some(fits))
}

/** By the lowest price of the variants that fit, which is the one that a card shows. */
function byFittingPrice(
  listings: Listing[],
  fits: (variant: ListedVariant) => boolean,
  { direction }: ListingOrder,
): Listing[] {
  const priced = listings.map((listing) => {
    let price = 0
    for (const variant of listing.variants) {
      if (variant.price > 0 && (price === 0 || variant.price < price) && fits(variant))
        price = variant.price
    }
    return { listing, price }
  })
  priced.sort((a, b) => direction * (a.price - b.price || a.listing._id - b.listing._id))
  return priced.map(({ listing }) => listing)
}

export function browseListings(catalog: LiveCatalog, browsing: Browsing): Listing[] {
  const { where, sort, q, byRelevance } = browsing
  const meets = listingTest(where)
  const numbers = isSearch(q) ? catalog.search(q) : where.numbers && [...new Set(where.numbers)]
  const found = numbers
    ? numbers
        .map((number) => catalog.get(number))
        .filter((each): each is Listing => !!each && meets(each))
    : catalog.inOrder(sort, where.category).filter(meets)
  if (isSearch(q) && byRelevance) return found

  const fits = variantTest(where)
  if (fits && sort.column === 'price') return byFittingPrice(found, fits, sort)
  return numbers ? found.sort(comparing(sort)) : found
}

export function pageListings(catalog: LiveCatalog, browsing: Browsing & Paging): Page<Listing> {
  const found = browseListings(catalog, browsing)
  const skip = toSkip(browsing)
  return pageOf(found.slice(skip, skip + browsing.limit), found.length, browsing)
}

/** The categories that hold a product that meets the filter, in the shop's order. */
export function countByCategory(
  catalog: LiveCatalog,
  where: ListingFilter,
): { category: ListedCategory; count: number }[] {
  return catalog
    .byCategory()
    .flatMap((listings) => {
      const found = listings.filter(listingTest(where))
      return found[0] ? { category: found[0].category, count: found.length } : []
    })
    .sort(
      ({ category: a }, { category: b }) => a.sortOrder - b.sortOrder || (a.slug < b.slug ? -1 : 1),
    )
}

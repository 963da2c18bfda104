import type { Department, Sort } from '@vitrina/shared/catalog/catalog-terms'
import { LOW_STOCK, type StockStatus } from '@vitrina/shared/catalog/stock-status'
import type { Locale } from '@vitrina/shared/i18n/locales'
import type { Filter } from 'mongodb'
import type { Listing } from './listing'
import { variantFilter, type VariantQuery } from './variant-query'

/** Listings that meet all that it gives. */
export interface ListingQuery extends VariantQuery {
  visible?: boolean
  numbers?: number[]
  except?: number[]
  /** Above this number. */
  after?: number
  products?: string[]
  variantId?: string
  category?: string
  department?: Department
  featured?: boolean
  status?: StockStatus
}

export type ListingOrder = Record<string, 1 | -1>

const ALL_TRACKED = { 'variants.stock': { $ne: null } }

/** The listings to which `productStock` gives each status. */
const STATUS_FILTERS: Record<StockStatus, Filter<Listing>> = {
  'in-stock': { $or: [{ stock: { $gt: LOW_STOCK } }, { 'variants.stock': null }] },
  'low-stock': { stock: { $gt: 0, $lte: LOW_STOCK }, ...ALL_TRACKED },
  'out-of-stock': { stock: 0, ...ALL_TRACKED },
}

export const FEATURED_FIRST = { featured: -1, listedAt: -1, _id: -1 } as const

export function filterOf(query: ListingQuery): Filter<Listing> {
  const { numbers, except, after, products, variantId } = query
  const number = {
    ...(numbers && { $in: numbers }),
    ...(except && { $nin: except }),
    ...(after !== undefined && { $gt: after }),
  }
  const variant = variantFilter(query)
  return {
    ...(query.visible && { visible: true }),
    ...(products && { product: { $in: products } }),
    ...(variantId && { 'variants.id': variantId }),
    ...(query.category && { 'category.slug': query.category }),
    ...(query.department && { 'category.department': query.department }),
    ...(query.featured && { featured: true }),
    ...(query.status && STATUS_FILTERS[query.status]),
    ...(Object.keys(number).length > 0 && { _id: number }),
    ...(variant && { variants: { $elemMatch: variant } }),
  }
}

/** Each ends with the id, so that pages neither repeat nor skip products that tie. */
export function shopOrder(sort: Sort, locale: Locale): ListingOrder {
  const orders: Record<Sort, ListingOrder> = {
    featured: FEATURED_FIRST,
    'price-low': { price: 1, _id: 1 },
    'price-high': { price: -1, _id: -1 },
    'name-asc': { [`sortName.${locale}`]: 1, _id: 1 },
    'name-desc': { [`sortName.${locale}`]: -1, _id: -1 },
    rating: { 'rating.average': -1, 'rating.count': -1, _id: -1 },
  }
  return orders[sort]
}

/** By a column of the staff's table, as in `-price`. */
export function staffOrder(sort: string, locale: Locale): ListingOrder {
  const direction = sort.startsWith('-') ? -1 : 1
  const column = sort.replace('-', '')
  const path = { id: '_id', name: `sortName.${locale}` }[column] ?? column
  return { [path]: direction, _id: direction }
}

import type { Sort } from '@vitrina/shared/catalog/catalog-terms'
import type { Locale } from '@vitrina/shared/i18n/locales'
import type { Listing } from '../store/listing'

type Compare = (a: Listing, b: Listing) => number

function byName(locale: Locale): Compare {
  return ({ sortName: a }, { sortName: b }) =>
    Number(a[locale] > b[locale]) - Number(a[locale] < b[locale])
}

/** Each puts the lowest first, and before it what has no value. */
const COLUMNS = {
  id: () => 0,
  featured: (a, b) => Number(a.featured) - Number(b.featured) || +a.listedAt - +b.listedAt,
  price: (a, b) => a.price - b.price,
  stock: (a, b) => (a.stock ?? -1) - (b.stock ?? -1),
  rating: ({ rating: a }, { rating: b }) =>
    (a?.average ?? 0) - (b?.average ?? 0) || (a?.count ?? 0) - (b?.count ?? 0),
  'name.es': byName('es'),
  'name.en': byName('en'),
} satisfies Record<string, Compare>

export interface ListingOrder {
  column: keyof typeof COLUMNS
  direction: 1 | -1
}

/** Ties go by the number, so that pages neither repeat nor skip a product. */
export function comparing({ column, direction }: ListingOrder): Compare {
  const compare: Compare = COLUMNS[column]
  return (a, b) => direction * (compare(a, b) || a._id - b._id)
}

export const NEWEST_FIRST: ListingOrder = { column: 'id', direction: -1 }
export const FEATURED_FIRST: ListingOrder = { column: 'featured', direction: -1 }

export function shopOrder(sort: Sort, locale: Locale): ListingOrder {
  const orders: Record<Sort, ListingOrder> = {
    featured: FEATURED_FIRST,
    'price-low': { column: 'price', direction: 1 },
    'price-high': { column: 'price', direction: -1 },
    'name-asc': { column: `name.${locale}`, direction: 1 },
    'name-desc': { column: `name.${locale}`, direction: -1 },
    rating: { column: 'rating', direction: -1 },
  }
  return orders[sort]
}

/** By a column of the staff's table, as in `-price`. */
export function staffOrder(sort: string, locale: Locale): ListingOrder {
  const columns: Record<string, ListingOrder['column']> = {
    name: `name.${locale}`,
    price: 'price',
    stock: 'stock',
  }
  return {
    column: columns[sort.replace('-', '')] ?? 'id',
    direction: sort.startsWith('-') ? -1 : 1,
  }
}

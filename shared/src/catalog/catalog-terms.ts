import { DAY_MS } from '../platform/durations'

export const DEPARTMENTS = ['clothing', 'shoes', 'accessories', 'bags', 'home', 'other'] as const
export type Department = (typeof DEPARTMENTS)[number]

export type OptionKind = 'size' | 'color' | 'other'

/** The options with the keys `size` and `color` are built in, and the filters know them. */
export function optionKind(key: string): OptionKind {
  return key === 'size' || key === 'color' ? key : 'other'
}

export const SORTS = [
  'featured',
  'price-low',
  'price-high',
  'name-asc',
  'name-desc',
  'rating',
] as const
export type Sort = (typeof SORTS)[number]

export const UNCATEGORIZED = 'uncategorized'
export const MAX_OPTIONS = 3
export const MAX_VARIANTS = 250
export const MAX_PICTURES = 50
export const MAX_NAME_LENGTH = 255
export const MAX_COLLECTION_TEXT = 2000
export const PAGE_SIZE = 24
export const MAX_PAGE_SIZE = 100

const NEW_FOR_MS = 30 * DAY_MS

export function isNew(listedAt: Date, now: Date): boolean {
  return now.getTime() - listedAt.getTime() < NEW_FOR_MS
}

/** The price slider ends at the highest price, rounded up to the next 100 pesos. */
export function priceCeiling(highestPrice: number): number {
  return Math.max(1, Math.ceil(highestPrice / 10_000)) * 10_000
}

/** A compare-at price means a sale only when it is above the price. */
export function priceBeforeSale(variant: {
  price: number
  compareAtPrice?: number | null
}): number | null {
  return variant.compareAtPrice && variant.compareAtPrice > variant.price
    ? variant.compareAtPrice
    : null
}

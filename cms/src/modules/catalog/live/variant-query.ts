import type { ListedVariant, Listing } from '../store/listing'

/** One variant must meet all that it gives: an M in black, not an M and something black. */
export interface VariantQuery {
  size?: string[]
  color?: string[]
  inStock?: boolean
  /** With a struck-through price, by a sale or by hand. */
  onSale?: boolean
  minPrice?: number
  maxPrice?: number
}

export function limitsPrice({ minPrice, maxPrice }: VariantQuery): boolean {
  return Boolean(minPrice) || maxPrice !== undefined
}

/** A range starts above 0, since a variant without a price is in none. */
const floorOf = (query: VariantQuery): number => (limitsPrice(query) ? query.minPrice || 1 : 0)

/** Null when any variant will do. */
export function variantTest(query: VariantQuery): ((variant: ListedVariant) => boolean) | null {
  const { size, color, inStock, onSale, maxPrice = Infinity } = query
  if (!size && !color && !inStock && !onSale && !limitsPrice(query)) return null
  const lowest = floorOf(query)
  const isAmong = (keys?: string[], key?: string): boolean =>
    !keys || (key !== undefined && keys.includes(key))
  return (variant) =>
    variant.price >= lowest &&
    variant.price <= maxPrice &&
    (variant.inStock || !inStock) &&
    (variant.compareAtPrice !== null || !onSale) &&
    isAmong(size, variant.options.size) &&
    isAmong(color, variant.options.color)
}

/** The price on a listing's card: 0 if no variant that fits has one, and null if none fits. */
export type FittingPrice = (listing: Listing) => number | null

/** Null when any variant will do. */
export function fittingPrice(query: VariantQuery): FittingPrice | null {
  const fits = variantTest(query)
  if (!fits) return null
  const { size, color, inStock, onSale, maxPrice = Infinity } = query
  const lowest = floorOf(query)
  const isPriceOnly = !size && !color && !inStock && !onSale
  return (listing) => {
    // Reaching the variants in memory is most of a scan's time, and few listings need it.
    if (listing.highestPrice < lowest || (lowest > 0 && listing.price > maxPrice)) return null
    if (isPriceOnly && listing.price >= lowest) return listing.price
    let price: number | null = null
    for (const variant of listing.variants) {
      if (fits(variant) && (!price || (variant.price > 0 && variant.price < price)))
        price = variant.price
    }
    return price
  }
}

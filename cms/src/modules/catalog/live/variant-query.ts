import type { ListedVariant } from '../store/listing'

/** One variant must meet all that it gives: an M in black, not an M and something black. */
export interface VariantQuery {
  size?: string[]
  color?: string[]
  inStock?: boolean
  minPrice?: number
  maxPrice?: number
}

export function limitsPrice({ minPrice, maxPrice }: VariantQuery): boolean {
  return Boolean(minPrice) || maxPrice !== undefined
}

/** Null when any variant will do. */
export function variantTest(query: VariantQuery): ((variant: ListedVariant) => boolean) | null {
  const { size, color, inStock, minPrice, maxPrice = Infinity } = query
  if (!size && !color && !inStock && !limitsPrice(query)) return null
  // A range starts above 0, since a variant without a price is in none.
  const lowest = limitsPrice(query) ? minPrice || 1 : 0
  const isAmong = (keys?: string[], key?: string): boolean =>
    !keys || (key !== undefined && keys.includes(key))
  return (variant) =>
    variant.price >= lowest &&
    variant.price <= maxPrice &&
    (variant.inStock || !inStock) &&
    isAmong(size, variant.options.size) &&
    isAmong(color, variant.options.color)
}

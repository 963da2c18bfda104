import type { Filter } from 'mongodb'
import sift from 'sift'
import type { ListedVariant } from './listing'

/** One variant must meet all that it gives: an M in black, not an M and something black. */
export interface VariantQuery {
  size?: string[]
  color?: string[]
  inStock?: boolean
  minPrice?: number
  maxPrice?: number
}

/** Null when any variant will do. */
export function variantFilter(query: VariantQuery): Filter<ListedVariant> | null {
  const { size, color, inStock, minPrice, maxPrice } = query
  // It starts above 0, since a variant without a price is in no range.
  const price = { $gte: minPrice || 1, $lte: maxPrice ?? Infinity }
  const filter = {
    ...(size && { 'options.size': { $in: size } }),
    ...(color && { 'options.color': { $in: color } }),
    ...(inStock && { inStock: true }),
    ...((minPrice || maxPrice !== undefined) && { price }),
  }
  return Object.keys(filter).length > 0 ? filter : null
}

/** Runs the database's filter on variants that have been read. */
export function matchingVariants(variants: ListedVariant[], query: VariantQuery): ListedVariant[] {
  return variants.filter(sift<object>(variantFilter(query) ?? {}))
}

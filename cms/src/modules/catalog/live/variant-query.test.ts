import fc from 'fast-check'
import { expect, test } from 'vitest'
import { withStock } from '../store/listing'
import { fittingPrice, variantTest } from './variant-query'

const price = fc.constantFrom(0, 100, 200, 300)
const size = fc.constantFrom('s', 'm')
const anyVariants = fc.array(fc.record({ price, size, stock: fc.constantFrom(0, 1) }), {
  minLength: 1,
  maxLength: 3,
})
const anyQuery = fc.record(
  { minPrice: price, maxPrice: price, inStock: fc.boolean(), size: fc.tuple(size) },
  { requiredKeys: [] },
)

const lowestOf = (variants) =>
  variants
    .map(({ price }) => price)
    .filter(Boolean)
    .toSorted()[0] ?? 0

function listingOf(variants) {
  const stored = {
    price: lowestOf(variants),
    variants: variants.map(({ price, size }, id) => ({ id, price, options: { size } })),
  }
  return withStock(stored, new Map(variants.map(({ stock }, id) => [id, stock])))
}

test('a listing is priced by its cheapest variant that fits, however that is found', () => {
  fc.assert(
    fc.property(anyVariants, anyQuery, (variants, query) => {
      const fits = variantTest(query)
      fc.pre(fits !== null)
      const listing = listingOf(variants)
      const fitting = listing.variants.filter(fits)
      expect(fittingPrice(query)(listing)).toBe(fitting.length > 0 ? lowestOf(fitting) : null)
    }),
    { seed: 2026, numRuns: 2000 },
  )
})

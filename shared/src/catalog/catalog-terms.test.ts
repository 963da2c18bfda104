import { expect, it } from 'vitest'
import { isNew, priceBeforeSale, priceCeiling } from './catalog-terms'

it('calls a product new for 30 days', () => {
  const listedAt = new Date('2026-04-01T00:00:00Z')
  expect(isNew(listedAt, new Date('2026-04-30T23:59:59Z'))).toBe(true)
  expect(isNew(listedAt, new Date('2026-05-01T00:00:00Z'))).toBe(false)
})

it('ends the price slider at the next 100 pesos', () => {
  expect([0, 100_00, 100_01].map(priceCeiling)).toEqual([100_00, 100_00, 200_00])
})

it.each([
  [100_01, 100_01],
  [100_00, null],
  [99_99, null],
  [null, null],
])('a compare-at price of %s on a price of 10000 shows as %s', (compareAtPrice, shown) => {
  expect(priceBeforeSale({ price: 100_00, compareAtPrice })).toBe(shown)
})

import fc from 'fast-check'
import { expect, it } from 'vitest'
import { percentBetween, salePrice } from './sale-price'

it.each([
  [890_00, 20, 712_00],
  [999, 15, 849],
  [1, 99, 1],
  [0, 20, 0],
])('%i centavos less %i%% is %i', (price, percent, lowered) => {
  expect(salePrice(price, percent)).toBe(lowered)
})

it('finds the plainest percentage that gives a sale price to the centavo', () => {
  expect(percentBetween(890_00, 712_00)).toBe(20)
  const prices = fc.uniqueArray(fc.integer({ min: 1, max: 1e9 }), { minLength: 2, maxLength: 2 })
  fc.assert(
    fc.property(prices, (pair) => {
      const [lowered, price] = pair.toSorted((a, b) => a - b)
      expect(salePrice(price, percentBetween(price, lowered))).toBe(lowered)
    }),
    { seed: 1 },
  )
})

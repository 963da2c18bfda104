import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MAX_AMOUNT } from '../platform/pesos'
import { amountOff } from './discount'
import { plansFor } from './installments'

const thresholds = (terms) => plansFor(terms).map(({ months, from }) => [months, from])

test('plans start at the minimum, up to the longest', () => {
  expect(thresholds({ longest: 6, minimum: 1_000_00 })).toEqual([
    [3, 1_000_00],
    [6, 1_000_00],
  ])
})

test('a low minimum promises no plan that the providers would refuse', () => {
  expect(thresholds({ longest: 12, minimum: 500_00 })).toEqual([
    [3, 500_00],
    [6, 600_00],
    [9, 900_00],
    [12, 1_200_00],
  ])
})

test('a product promises no plan that a promotion could take away', () => {
  const mostOff = fc.record({ percent: fc.integer({ min: 0, max: 99 }), amount: fc.nat(2_000_00) })
  const property = fc.property(fc.nat(5_000_00), mostOff, (minimum, off) => {
    for (const { from, fromPrice } of plansFor({ longest: 12, minimum }, off))
      for (const kind of ['percent', 'amount'])
        expect(fromPrice - amountOff({ kind, ...off }, fromPrice)).toBeGreaterThanOrEqual(from)
  })
  fc.assert(property, { seed: 1 })
})

test('with no promotion a price needs no more, and when all is free none is enough', () => {
  const terms = { longest: 3, minimum: 1_000_00 }
  expect(plansFor(terms)[0].fromPrice).toBe(1_000_00)
  expect(plansFor(terms, { percent: 100, amount: 0 })[0].fromPrice).toBe(MAX_AMOUNT + 1)
})

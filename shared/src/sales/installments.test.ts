import fc from 'fast-check'
import { expect, test } from 'vitest'
import { LEAST_MONTHLY, longestPlan, plansFor } from './installments'

const offer = {
  months: 3,
  minimum: 1_000_00,
  methods: ['card'],
  mostOff: { percent: 0, amount: 0 },
}

test('$1,190 is three months of $396.67', () => {
  expect(longestPlan(offer, 1_190_00)).toEqual({ months: 3, monthly: 396_67 })
})

test('the minimum itself has a plan, and a centavo less has none', () => {
  expect([plansFor(offer, 1_000_00), plansFor(offer, 999_99)]).toEqual([[3], []])
})

test('a low minimum promises no plan that the providers would refuse', () => {
  const generous = { ...offer, months: 12, minimum: 0 }
  expect([299_99, 300_00, 899_99, 1_200_00].map((amount) => plansFor(generous, amount))).toEqual([
    ...[[], [3], [3, 6]],
    [3, 6, 9, 12],
  ])
})

test('nothing is promised without an offer, or when no method with plans suits the purchase', () => {
  expect(longestPlan(null, 5_000_00)).toBeNull()
  expect(longestPlan(offer, 5_000_00, ['transfer', 'oxxo'])).toBeNull()
  expect(longestPlan(offer, 5_000_00, ['transfer', 'card'])).not.toBeNull()
})

test.each([{ percent: 20 }, { amount: 200_00 }])(
  'a product promises no plan that a promotion of %o could take away',
  (off) => {
    const promoted = { ...offer, mostOff: { ...offer.mostOff, ...off } }
    expect(longestPlan(promoted, 1_190_00)).toBeNull()
    expect(longestPlan(promoted, 1_260_00)).toEqual({ months: 3, monthly: 420_00 })
    expect(longestPlan(promoted, 1_000_00, ['card'])).not.toBeNull()
  },
)

test('the months cover the amount, by less than a centavo each', () => {
  const amounts = fc.integer({ min: 300_00, max: 1_000_000_00 })
  const property = fc.property(amounts, fc.constantFrom(3, 6, 9, 12), (amount, most) => {
    const { months, monthly } = longestPlan({ ...offer, months: most, minimum: 0 }, amount)
    expect(months * monthly - amount).toBeGreaterThanOrEqual(0)
    expect(months * monthly - amount).toBeLessThan(months)
    expect(monthly).toBeGreaterThanOrEqual(LEAST_MONTHLY)
  })
  fc.assert(property, { seed: 1 })
})

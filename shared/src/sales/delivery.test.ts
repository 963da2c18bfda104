import { expect, it } from 'vitest'
import { amountToFreeShipping, shippingCost } from './delivery'

const RATES = { standard: 99_00, express: 189_00, freeAbove: 1_500_00 }

it.each([
  [1_000_00, 500_01],
  [1_500_00, 1],
  [1_500_01, 0],
  [2_000_00, 0],
])('after spending %i, free shipping is %i away', (spent, missing) => {
  expect(amountToFreeShipping(spent, RATES)).toBe(missing)
})

it('charges for any amount in a shop without free shipping', () => {
  const rates = { ...RATES, freeAbove: null }
  expect(amountToFreeShipping(9_000_00, rates)).toBeNull()
  expect(shippingCost('standard', 9_000_00, rates)).toBe(99_00)
})

import { expect, it } from 'vitest'
import { amountToFreeShipping } from './delivery'

it.each([
  [1_000_00, 500_01],
  [1_500_00, 1],
  [1_500_01, 0],
  [2_000_00, 0],
])('after spending %i, free shipping is %i away', (spent, missing) => {
  expect(amountToFreeShipping(spent, 1_500_00)).toBe(missing)
})

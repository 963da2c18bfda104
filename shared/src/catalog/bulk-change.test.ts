import { expect, it } from 'vitest'
import { changedByPercent } from './bulk-change'

it.each([
  [500_00, 10, 550_00],
  [99_99, -12.5, 87_49],
  [50, 15, 58],
  [100_000_00, 0.004, 100_000_00],
])('%i centavos changed by %d%% are %i', (price, percent, changed) => {
  expect(changedByPercent(price, percent)).toBe(changed)
})

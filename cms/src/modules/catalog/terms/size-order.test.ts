import { expect, test } from 'vitest'
import { sizeOrder } from './size-order'

test.each([
  [['CH', 'M', 'G', 'XG']],
  [['Small', 'Medium', 'Large', 'XL']],
  [['9', '22.5', '23', 'Unitalla']],
])('%j is sorted by meaning', (sizes) => {
  expect(sizes.toReversed().toSorted((a, b) => sizeOrder(a) - sizeOrder(b))).toEqual(sizes)
})

import { expect, test } from 'vitest'
import { fitsShape } from './request-limits'

const nested = (levels) => JSON.parse('['.repeat(levels) + ']'.repeat(levels))

test('a value fits up to its last level, and a very deep one is measured safely', () => {
  const fits = (levels) => fitsShape(nested(levels), { levels: 5 })
  expect([5, 6, 200_000].map(fits)).toEqual([true, false, false])
})

test('objects and lists count as parts, and plain values do not', () => {
  const value = { or: [{ id: { in: ['a', 'b', null] } }] }
  expect([5, 4].map((parts) => fitsShape(value, { levels: 9, parts }))).toEqual([true, false])
})

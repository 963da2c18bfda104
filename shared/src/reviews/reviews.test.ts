import { expect, test } from 'vitest'
import { publicName } from './public-name'
import { allowsReviews } from './review-terms'

test.each([
  ['Ana Prueba López', 'Ana P.'],
  ['  Ana   de la  torre ', 'Ana T.'],
  ['Ana A\u0301lvarez', 'Ana Á.'],
  ['Ana', 'Ana'],
  ['ana@example.com', ''],
  ['5512345678 Ana', 'Ana'],
])('%j is shown as %j', (name, shown) => {
  expect(publicName(name)).toBe(shown)
})

test.each([
  ['processing', 'awaiting', false],
  ['shipped', 'awaiting', false],
  ['processing', 'refunded', false],
  ['cancelled', 'paid', false],
  ['processing', 'paid', true],
  ['shipped', 'partly-refunded', true],
  ['delivered', 'awaiting', true],
] as const)('an order that is %s and %s allows reviews: %s', (status, paymentStatus, allowed) => {
  expect(allowsReviews({ status, paymentStatus })).toBe(allowed)
})

import { expect, test } from 'vitest'
import { firstFree } from './first-free'

test.each([
  [['vela-2'], 'vela'],
  [['vela'], 'vela-2'],
  [['vela', 'vela-2', 'vela-4'], 'vela-3'],
])('with %j taken, the first free slug is %s', (taken, free) => {
  expect(firstFree('vela', (slug) => taken.includes(slug))).toBe(free)
})

import { expect, test } from 'vitest'
import { isClabe } from './clabe'

test('a CLABE needs 18 digits and the right check digit', () => {
  expect(isClabe('002010077777777771')).toBe(true)
  expect(isClabe('002010077777777772')).toBe(false)
  expect(isClabe('02010077777777771')).toBe(false)
})

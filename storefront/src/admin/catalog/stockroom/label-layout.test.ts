import { ownBarcode } from '@vitrina/shared/catalog/gtin'
import { expect, test } from 'vitest'
import { barsOf, paginate } from './label-layout'

test('the shop’s own code is an EAN-13, in bars of three dots', () => {
  expect(ownBarcode(7)).toBe('2000000000077')
  expect(barsOf(ownBarcode(7), 50)).toMatchObject({ count: 95, width: 95 * 0.375 })
})

test('any other code gets narrower bars, until it can’t be read', () => {
  const { count, width } = barsOf('BLU-001-M', 50)
  expect(width).toBe(count * 0.25)
  expect(barsOf('2000000000078', 50).count).not.toBe(95)
  expect(barsOf('BLUSA-DE-ALGODON-M', 50)).toBeNull()
  expect(barsOf('BLUSA-DE-ALGODON-M', 66)).not.toBeNull()
  expect(barsOf('PIÑA', 50)).toBeNull()
})

test('a used sheet skips its empty places, and a roll has none', () => {
  const pages = paginate(['a', 'b', 'c'], 'sheet', 28)
  expect([pages[0].slice(27), pages[1]]).toEqual([[null, 'a', 'b'], ['c']])
  expect(paginate(['a', 'b'], 'roll50', 28)).toEqual([['a'], ['b']])
})

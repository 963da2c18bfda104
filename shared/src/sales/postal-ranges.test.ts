import { expect, it } from 'vitest'
import { listsPostalCode, readPostalRanges, writePostalRanges } from './postal-ranges'

it.each([
  '01000-01999, 45010',
  '01000 – 01999;45010.',
  'del 01000 al 01999 y 45010',
  '01000 to 01999\r\n45010\r\n',
  '\u200e01000-01999\t45010-45010,',
])('reads %j', (typed) => {
  const { ranges, unread } = readPostalRanges(typed)
  expect([writePostalRanges(ranges), unread]).toEqual(['01000-01999, 45010', undefined])
})

it.each([
  ['44100, 6700', '6700'],
  ['44999-44100', '44999-44100'],
  ['44100-', '44100-'],
  ['441**', '441**'],
  ['44100, Zapopan', 'Zapopan'],
])('names what it cannot read in %j', (typed, part) => {
  expect(readPostalRanges(typed).unread).toBe(part)
})

it.each([
  ['00999', false],
  ['01000', true],
  ['01999', true],
  ['02000', false],
  ['10000', false],
  ['45010', true],
])('a list has %s: %s', (code, isListed) => {
  expect(listsPostalCode('01000-01999, 45010', code)).toBe(isListed)
})

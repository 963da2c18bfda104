import { expect, test } from 'vitest'
import { endOfShortHold } from './short-hold'

const inMexicoCity = (time) => new Date(`${time}:00-06:00`)

test.each([
  ['2026-12-30T10:00', 1, '2026-12-30T13:00'],
  ['2026-12-30T15:00', 1, '2026-12-30T18:00'],
  ['2026-12-30T15:01', 1, '2026-12-31T12:00'],
  ['2026-12-31T23:30', 5, '2027-01-01T12:00'],
  ['2026-12-30T06:00', 1, '2026-12-30T12:00'],
  ['2026-12-31T23:30', 6, '2027-01-01T02:30'],
])('a short hold from %s for %i units ends at %s', (placed, units, end) => {
  expect(new Date(endOfShortHold(inMexicoCity(placed), units, 'America/Mexico_City'))).toEqual(
    inMexicoCity(end),
  )
})

import { expect, test } from 'vitest'
import { dayIn, endOfDay, startOfDay } from './shop-days'

test('the evening of 31 December in Mexico City belongs to that day', () => {
  const zone = 'America/Mexico_City'
  expect(dayIn(zone, new Date('2026-01-01T01:50:00Z'))).toBe('2025-12-31')
  expect(startOfDay('2025-12-31', zone)).toEqual(new Date('2025-12-31T06:00:00Z'))
  expect(endOfDay('2025-12-31', zone)).toEqual(new Date('2026-01-01T06:00:00Z'))
})

test('a day on which the clocks go forward has 23 hours', () => {
  expect(startOfDay('2026-03-08', 'America/Tijuana')).toEqual(new Date('2026-03-08T08:00:00Z'))
  expect(endOfDay('2026-03-08', 'America/Tijuana')).toEqual(new Date('2026-03-09T07:00:00Z'))
})

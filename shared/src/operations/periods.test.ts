import { expect, test } from 'vitest'
import { periodBefore, periodOf, periodSchema, stepsIn } from './periods'

test.each([
  ['today', '2028-03-03', { from: '2028-03-02', to: '2028-03-02' }],
  ['week', '2028-02-26', { from: '2028-02-19', to: '2028-02-25' }],
  ['thirtyDays', '2028-02-03', { from: '2028-01-04', to: '2028-02-02' }],
  ['month', '2028-03-01', { from: '2028-02-01', to: '2028-02-03' }],
  ['year', '2028-01-01', { from: '2027-01-01', to: '2027-03-03' }],
] as const)('%s, on 3 March of a leap year, starts on %s', (preset, from, before) => {
  const period = periodOf(preset, '2028-03-03')
  expect(period).toEqual({ from, to: '2028-03-03' })
  expect(periodBefore(period, preset)).toEqual(before)
})

test.each([
  ['year', '2026-01-01', '2026-12-26', '2025-01-01', '2025-12-26'],
  ['year', '2026-01-01', '2026-01-07', '2025-01-01', '2025-01-07'],
  ['year', '2028-01-01', '2028-02-29', '2027-01-01', '2027-02-28'],
  ['month', '2026-03-01', '2026-03-30', '2026-02-01', '2026-02-28'],
  ['month', '2026-04-01', '2026-04-30', '2026-03-01', '2026-03-31'],
  ['week', '2026-01-01', '2026-01-07', '2025-12-25', '2025-12-31'],
  [undefined, '2026-01-01', '2026-12-26', '2025-01-01', '2025-12-26'],
  [undefined, '2026-01-01', '2026-01-07', '2025-12-25', '2025-12-31'],
] as const)('%s, from %s to %s, is compared with %s to %s', (preset, from, to, ...before) => {
  expect(Object.values(periodBefore({ from, to }, preset))).toEqual(before)
})

test('last month is all of it, and is compared with all of the one before', () => {
  const december = periodOf('lastMonth', '2027-01-31')
  expect(december).toEqual({ from: '2026-12-01', to: '2026-12-31' })
  expect(periodBefore(december, 'lastMonth')).toEqual({ from: '2026-11-01', to: '2026-11-30' })
})

test('the chart goes by hours, days or months', () => {
  expect(stepsIn({ from: '2026-12-31', to: '2026-12-31' })[9]).toBe('2026-12-31T09')
  expect(stepsIn({ from: '2026-12-31', to: '2027-01-01' })).toEqual(['2026-12-31', '2027-01-01'])
  expect(stepsIn({ from: '2026-10-15', to: '2027-01-31' }).join()).toBe(
    '2026-10,2026-11,2026-12,2027-01',
  )
})

test.each([
  ['2026-02-30', '2026-03-01', 'from', 'notADay'],
  ['0001-01-01', '2026-01-02', 'from', 'notADay'],
  ['2026-03-01', '', 'to', 'notADay'],
  ['2026-03-02', '2026-03-01', 'to', 'backwards'],
  ['2020-01-01', '2026-01-01', 'to', 'tooLong'],
])('%s to %s is refused', (from, to, field, problem) => {
  expect(periodSchema.safeParse({ from, to }).error?.issues).toMatchObject([
    { path: [field], message: `dashboard.period.${problem}` },
  ])
})

import { afterEach, expect, test, vi } from 'vitest'
import { returnBy } from './buyer-may'
import { layawayDeadline, ownDeadline, reminderTime } from './deadlines'

const settings = {
  timeZone: 'America/Mexico_City',
  payment: { layawayDays: 15 },
  shipping: { returnDays: 10 },
}
/** 23:30 on the month's last day in the shop, and already February in UTC. */
const LATE = '2027-02-01T05:30:00.000Z'

afterEach(() => vi.useRealTimers())

test('days are the shop’s, and last until their end', () => {
  vi.setSystemTime(LATE)
  expect(ownDeadline('2027-01-31', settings).payBy).toBe('2027-02-01T05:59:59.000Z')
  expect(() => ownDeadline('2027-01-30', settings)).toThrow('invalid')
  expect(layawayDeadline(settings)).toBe('2027-02-16T05:59:59.000Z')
})

test.each([
  ['at noon, two days before', '2027-02-16T05:59:59.000Z', '2027-02-13T17:59:59.000Z'],
  ['halfway through a short wait', '2027-02-02T05:30:00.000Z', '2027-02-01T17:30:00.000Z'],
  ['never once it is overdue', '2027-01-31T00:00:00.000Z', null],
])('a reminder goes %s', (_name, payBy, at) => {
  expect(reminderTime(payBy, Date.parse(LATE))).toBe(at)
})

test.each([
  ['delivered', '2027-02-11T05:59:00Z', '2027-02-10'],
  ['delivered', '2027-02-11T06:00:00Z', null],
  ['shipped', '2027-02-11T06:00:00Z', '2027-02-17'],
  ['paid', LATE, null],
])('an order last %s may be returned at %s until %s', (move, now, last) => {
  vi.setSystemTime(now)
  const order = { status: 'delivered', lines: [{}], history: [{ move, at: LATE }] }
  expect(returnBy(order, settings)).toBe(last)
})

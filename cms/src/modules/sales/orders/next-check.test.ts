import { DAY_MS, HOUR_MS } from '@vitrina/shared/platform/durations'
import { expect, test } from 'vitest'
import { checkAgainAt, nextCheck } from './next-check'

const MINUTE_MS = 60_000
const since = (state, time) => ({ state, startedAt: new Date(time).toISOString() })

test('a voucher is read under 60 times in three days, and never left for over two hours', () => {
  const order = { payments: [since('pending', 0)] }
  const waits = []
  for (let now = 0; now < 3 * DAY_MS; now += waits.at(-1))
    waits.push(checkAgainAt(order, now).getTime() - now)

  expect(waits.length).toBeLessThan(60)
  expect([waits[0], Math.max(...waits)]).toEqual([5 * MINUTE_MS, 2 * HOUR_MS])
})

test('a new refund on an old order is followed as closely as a new payment', () => {
  const order = { payments: [since('pending', 0)], refunds: [since('pending', DAY_MS)] }
  expect(checkAgainAt(order, DAY_MS).getTime()).toBe(DAY_MS + 5 * MINUTE_MS)
})

test('a dispute is asked about once a day, until it is decided or an owner settles it', () => {
  const disputed = { state: 'paid', disputed: true }
  expect(checkAgainAt({ payments: [disputed] }, 0).getTime()).toBe(DAY_MS)
  expect(nextCheck({ payments: [disputed] })).not.toBeNull()
  expect(nextCheck({ payments: [disputed], resolved: true })).toBeNull()
  expect(nextCheck({ payments: [{ ...disputed, disputeOutcome: 'won' }] })).toBeNull()
})

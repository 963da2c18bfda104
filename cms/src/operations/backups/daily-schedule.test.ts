import { expect, it } from 'vitest'
import { isDailyDue, isOverdue } from './daily-schedule'

const at = (time: string) => new Date(`2026-03-${time}:00-06:00`)
const isDue = (now, triedAt?, succeededAt?) =>
  isDailyDue(
    { triedAt: triedAt && at(triedAt), succeededAt: succeededAt && at(succeededAt) },
    at(now),
    'America/Mexico_City',
  )

it("spares a new shop's first hour", () => {
  expect(isDue('10T12:00')).toBe(false)
  expect([isDue('10T12:59', '10T12:00'), isDue('10T13:00', '10T12:00')]).toEqual([false, true])
})

it("waits for three in the morning by the shop's clock, and catches up after a night off", () => {
  const moments = ['10T23:00', '11T02:59', '11T03:00', '14T10:00']
  const due = moments.map((now) => isDue(now, '10T13:00', '10T13:00'))
  expect(due).toEqual([false, false, true, true])
})

it('tries again an hour after a failure', () => {
  const due = ['11T03:30', '11T04:00'].map((now) => isDue(now, '11T03:00', '10T03:00'))
  expect(due).toEqual([false, true])
})

it('calls a backup overdue after two days', () => {
  const overdue = ['12T02:00', '12T04:00'].map((now) => isOverdue(at('10T03:00'), at(now)))
  expect(overdue).toEqual([false, true])
})

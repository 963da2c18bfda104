import { endOfMonth, parseDate } from '@internationalized/date'
import { z } from 'zod'
import { invalid } from '../platform/field-schemas'
import { addDays, type Day } from '../platform/shop-days'

/** Both days are included. */
export interface Period {
  from: Day
  to: Day
}

export const PRESETS = ['today', 'week', 'thirtyDays', 'month', 'lastMonth', 'year'] as const
export type Preset = (typeof PRESETS)[number]

/** What one bar of the sales chart covers. */
export type Step = 'hour' | 'day' | 'month'

const MAX_DAYS = 5 * 366
const MAX_DAILY_BARS = 92

export function periodOf(preset: Preset, today: Day): Period {
  const first = `${today.slice(0, 7)}-01`
  if (preset === 'lastMonth') return periodOf('month', addDays(first, -1))
  const starts = {
    today,
    week: addDays(today, -6),
    thirtyDays: addDays(today, -29),
    month: first,
    year: `${today.slice(0, 4)}-01-01`,
  }
  return { from: starts[preset], to: today }
}

function daysIn({ from, to }: Period): number {
  return parseDate(to).compare(parseDate(from)) + 1
}

/** In January, days from the 1st may as well be a week or a month. */
function isYearSoFar({ from, to }: Period): boolean {
  return from === `${to.slice(0, 4)}-01-01` && to.slice(5, 7) !== '01'
}

/** For a year or a month, the same dates of the one before. Else as many days, just before. */
export function periodBefore(period: Period, preset?: Preset): Period {
  const isYear = preset ? preset === 'year' : isYearSoFar(period)
  if (!isYear && preset !== 'month' && preset !== 'lastMonth')
    return { from: addDays(period.from, -daysIn(period)), to: addDays(period.from, -1) }

  const span = { months: isYear ? 12 : 1 }
  const [from, to] = [parseDate(period.from), parseDate(period.to)]
  const earlierTo = to.subtract(span)
  const isMonthsEnd = to.compare(endOfMonth(to)) === 0
  return {
    from: from.subtract(span).toString(),
    to: (isMonthsEnd ? endOfMonth(earlierTo) : earlierTo).toString(),
  }
}

export function stepOf(period: Period): Step {
  if (period.from === period.to) return 'hour'
  return daysIn(period) <= MAX_DAILY_BARS ? 'day' : 'month'
}

/** Every step of the period, as `2026-12-31T19`, `2026-12-31` or `2026-12`. */
export function stepsIn(period: Period): string[] {
  const step = stepOf(period)
  if (step === 'hour') {
    return Array.from({ length: 24 }, (_, hour) => `${period.from}T${`${hour}`.padStart(2, '0')}`)
  }
  const days = Array.from({ length: daysIn(period) }, (_, index) => addDays(period.from, index))
  return step === 'day' ? days : [...new Set(days.map((day) => day.slice(0, 7)))]
}

const NOT_A_DAY = { error: 'dashboard.period.notADay', abort: true }
const day = z.iso.date(NOT_A_DAY).startsWith('2', NOT_A_DAY)

export const periodSchema = z
  .object({ from: day, to: day })
  .refine(({ from, to }) => from <= to, { path: ['to'], error: 'dashboard.period.backwards' })
  .refine((period) => daysIn(period) <= MAX_DAYS, {
    path: ['to'],
    error: 'dashboard.period.tooLong',
  })

/** `preset` says which one the days came from, and so what they are compared with. */
export const dashboardQuerySchema = periodSchema.safeExtend({
  preset: z.enum(PRESETS, invalid('choice')).optional(),
})

import { DAY_MS } from '@vitrina/shared/platform/durations'
import type { Day } from '@vitrina/shared/platform/shop-days'
import { fold } from '@vitrina/shared/platform/slugify'
import { DAY_ZERO } from './number-format'

const MONTHS = 'ene|jan feb mar abr|apr may jun jul ago|aug sep oct nov dic|dec'
  .split(' ')
  .map((names) => new RegExp(`\\b(${names})`))
const TIME = /[ t](\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)? ?(?:([ap])\.? ?m\.?)?$/
/** A moment that names its zone, and so needs no more reading. */
export const WITH_OFFSET = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[-+]\d\d:?\d\d)$/
const SERIAL = /^\d{5}([.,]\d+)?$/
const MAX_DATE_LENGTH = 50

/** Which of a date's first two numbers is the day. */
const ORDERS = ['dayFirst', 'monthFirst'] as const
export type Order = (typeof ORDERS)[number]

interface WallTime {
  day: Day
  /** Since midnight. */
  ms: number
}

function dayOf(text: string, order: Order): Day | undefined {
  const named = MONTHS.findIndex((month) => month.test(text)) + 1
  const numbers = text.match(/\d+/g) ?? []
  if (numbers.length !== (named ? 2 : 3)) return undefined
  const [a = '', b = '', c = ''] = named ? numbers.toSpliced(1, 0, String(named)) : numbers
  const isDayFirst = named || order === 'dayFirst'
  const [year, month, day] = a.length === 4 ? [a, b, c] : isDayFirst ? [c, b, a] : [c, a, b]
  const iso = `${year.padStart(4, '20')}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`
  return new Date(`${iso}T00:00Z`).toJSON()?.startsWith(iso) ? iso : undefined
}

/** As a platform writes a date, or as a spreadsheet saves it again. */
export function wallTimeOf(written: string, order: Order): WallTime | undefined {
  if (written.length > MAX_DATE_LENGTH) return undefined
  const text = fold(written)
  if (SERIAL.test(text)) {
    const ms = DAY_ZERO + Math.round(Number(text.replace(',', '.')) * DAY_MS)
    return { day: new Date(ms).toISOString().slice(0, 10), ms: ms % DAY_MS }
  }
  const [, hours = 0, minutes = 0, seconds = 0, half] = TIME.exec(text) ?? []
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours)
  const day = dayOf(text.replace(TIME, ''), order)
  const ms = ((hour * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000
  return day ? { day, ms } : undefined
}

/** Those that a file's dates allow. One such as 31/01/2026 settles it for all. */
export function ordersOf(texts: string[]): readonly Order[] {
  const distinct = [...new Set(texts)]
  const dates = distinct.filter((text) => ORDERS.some((order) => wallTimeOf(text, order)))
  const fitting = ORDERS.filter((order) => dates.every((text) => wallTimeOf(text, order)))
  return fitting.length > 0 ? fitting : ORDERS
}

import { excerpt } from '@vitrina/shared/operations/problems'
import { DAY_MS } from '@vitrina/shared/platform/durations'
import { endOfDay, startOfDay, type Day } from '@vitrina/shared/platform/shop-days'
import { fold } from '@vitrina/shared/platform/slugify'
import { DAY_ZERO } from '../../../../platform/spreadsheets/number-format'
import type { Row } from '../../../../platform/spreadsheets/rows'
import { isBlank } from '../cells/read-cells'
import { perSheet, type Sheet } from '../cells/sheet'
import { anyWord, headerWords } from '../cells/header-words'

const OF_A_SALE = anyWord('sale rebaj\\w* ofertas? promo\\w* descuento precio')
const STARTS = anyWord('starts? empie\\w+ comien\\w+ inici\\w+ desde')
const ENDS = anyWord('ends? termin\\w+ fin final(?!$) finaliz\\w+ acaba hasta venc\\w+')
const MONTHS = 'ene|jan feb mar abr|apr may jun jul ago|aug sep oct nov dic|dec'
  .split(' ')
  .map((names) => new RegExp(`\\b(${names})`))
const TIME = /[ t](\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)? ?(?:([ap])\.? ?m\.?)?$/
const WITH_OFFSET = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[-+]\d\d:?\d\d)$/
const SERIAL = /^\d{5}([.,]\d+)?$/
const MAX_DATE_LENGTH = 50

/** Which of a date's first two numbers is the day. */
const ORDERS = ['dayFirst', 'monthFirst'] as const
type Order = (typeof ORDERS)[number]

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

/** As WooCommerce writes a date, or as a spreadsheet saves it again. */
function wallTimeOf(written: string, order: Order): WallTime | undefined {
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

/** An end without a time of day, or at 0:00 or 23:59, takes in the whole of its day. */
function momentOf(text: string, isEnd: boolean, order: Order, timeZone: string): number {
  if (WITH_OFFSET.test(text)) return Date.parse(text)
  const time = wallTimeOf(text, order)
  if (!time) return NaN
  const isWholeDay = isEnd && (time.ms === 0 || time.ms >= DAY_MS - 60_000)
  if (isWholeDay) return endOfDay(time.day, timeZone).getTime()
  return startOfDay(time.day, timeZone).getTime() + time.ms
}

export const saleDatesIn = perSheet(({ columns, rows }) => {
  const headers = columns.map(({ header, field }) => (field ? '' : headerWords(header)))
  const find = (end: RegExp): number =>
    headers.findIndex((words) => OF_A_SALE.test(words) && end.test(words))
  const [starts, ends] = [find(STARTS), find(ENDS)]
  const texts = new Set(rows.flatMap(({ cells }) => [cells[starts] ?? '', cells[ends] ?? '']))
  // One date such as 31/01/2026 settles the order for the whole file.
  const fitting = ORDERS.filter((order) =>
    [...texts].every((text) => wallTimeOf(text, order) || !ORDERS.some((o) => wallTimeOf(text, o))),
  )
  return { starts, ends, orders: fitting.length > 0 ? fitting : ORDERS }
})

/** A sale price stays in the file before its sale starts and after it ends. */
export function isOnSale(row: Row, sheet: Sheet): boolean {
  const { starts, ends, orders } = saleDatesIn(sheet)
  const now = Date.now()
  const verdicts = [starts, ends].map((column) => {
    const cell = sheet.cellAt(row, column)
    if (isBlank(cell)) return { cell, allows: [true] }
    const isEnd = column === ends
    const moments = orders.map((order) => momentOf(cell.text, isEnd, order, sheet.timeZone))
    const allows = moments.flatMap((moment) => (Number.isNaN(moment) ? [] : now < moment === isEnd))
    return { cell, allows }
  })
  if (verdicts.some(({ allows }) => allows.length > 0 && !allows.includes(true))) return false
  const unclear = verdicts.find(({ allows }) => allows.length === 0 || allows.includes(false))
  if (unclear)
    sheet.complain('unclearSaleDate', unclear.cell, { value: excerpt(unclear.cell.text) })
  return !unclear
}

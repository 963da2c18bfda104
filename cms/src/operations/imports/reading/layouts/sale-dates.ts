import { excerpt } from '@vitrina/shared/operations/problems'
import { DAY_MS, MINUTE_MS } from '@vitrina/shared/platform/durations'
import { endOfDay, startOfDay } from '@vitrina/shared/platform/shop-days'
import {
  ordersOf,
  wallTimeOf,
  WITH_OFFSET,
  type Order,
} from '../../../../platform/spreadsheets/read-date'
import type { Row } from '../../../../platform/spreadsheets/rows'
import type { SaleDates } from '../cells/layout'
import { isBlank } from '../cells/read-cells'
import { perSheet, type Sheet } from '../cells/sheet'
import { anyWord, headerWords } from '../cells/header-words'

const OF_A_SALE = anyWord('sale rebaj\\w* ofertas? promo\\w* descuento precio')
const STARTS = anyWord('starts? empie\\w+ comien\\w+ inici\\w+ desde')
const ENDS = anyWord('ends? termin\\w+ fin final(?!$) finaliz\\w+ acaba hasta venc\\w+')

/** An end without a time of day, or at 0:00 or 23:59, takes in the whole of its day. */
function momentOf(text: string, isEnd: boolean, order: Order, timeZone: string): number {
  if (WITH_OFFSET.test(text)) return Date.parse(text)
  const time = wallTimeOf(text, order)
  if (!time) return NaN
  const isWholeDay = isEnd && (time.ms === 0 || time.ms >= DAY_MS - MINUTE_MS)
  if (isWholeDay) return endOfDay(time.day, timeZone).getTime()
  return startOfDay(time.day, timeZone).getTime() + time.ms
}

export const saleDatesIn = perSheet(({ columns, rows }) => {
  const headers = columns.map(({ header, field }) => (field ? '' : headerWords(header)))
  const find = (end: RegExp): number =>
    headers.findIndex((words) => OF_A_SALE.test(words) && end.test(words))
  const [starts, ends] = [find(STARTS), find(ENDS)]
  const texts = rows.flatMap(({ cells }) => [cells[starts] ?? '', cells[ends] ?? ''])
  return { starts, ends, orders: ordersOf(texts) }
})

/**
 * What is still to come of a sale's dates: neither, for one that runs with no end. Null if it is
 * over, since its price stays in the file, or if a date that matters could be read in two ways.
 */
export function saleDates(row: Row, sheet: Sheet): SaleDates | null {
  const { starts, ends, orders } = saleDatesIn(sheet)
  const now = Date.now()
  const [start, end] = [starts, ends].map((column) => {
    const cell = sheet.cellAt(row, column)
    if (isBlank(cell)) return undefined
    const read = orders.map((order) => momentOf(cell.text, column === ends, order, sheet.timeZone))
    const moments = [...new Set(read.filter((moment) => !Number.isNaN(moment)))]
    return { cell, moments, isPast: moments.length > 0 && moments.every((moment) => moment <= now) }
  })
  if (end?.isPast) return null
  const unclear = [start, end].find((date) => date && !date.isPast && date.moments.length !== 1)
  if (unclear) {
    sheet.complain('unclearSaleDate', unclear.cell, { value: excerpt(unclear.cell.text) })
    return null
  }
  const [from, until] = [start?.isPast ? undefined : start?.moments[0], end?.moments[0]]
  if (from && until && until <= from) return null
  return {
    startsAt: from ? new Date(from).toISOString() : null,
    endsAt: until ? new Date(until - 1).toISOString() : null,
  }
}

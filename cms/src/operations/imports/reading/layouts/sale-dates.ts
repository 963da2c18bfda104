import { excerpt } from '@vitrina/shared/operations/problems'
import { DAY_MS } from '@vitrina/shared/platform/durations'
import { endOfDay, startOfDay } from '@vitrina/shared/platform/shop-days'
import {
  ordersOf,
  wallTimeOf,
  WITH_OFFSET,
  type Order,
} from '../../../../platform/spreadsheets/read-date'
import type { Row } from '../../../../platform/spreadsheets/rows'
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
  const isWholeDay = isEnd && (time.ms === 0 || time.ms >= DAY_MS - 60_000)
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

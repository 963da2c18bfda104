import type { Localized } from '@vitrina/shared/i18n/locales'
import { stepOf, type Period } from '@vitrina/shared/operations/periods'
import { endOfDay, startOfDay } from '@vitrina/shared/platform/shop-days'
import type { Document } from 'mongodb'
import type { Payload } from 'payload'
import type { Setting } from '../../../payload-types'
import { collection, IN_MEMORY } from '../../../platform/database/driver'
import {
  BOOKS,
  SALES_INDEX,
  type Amounts,
  type BookedGoods,
  type BookedReturn,
  type BookEntry,
  type GoodsAmounts,
} from './books'

// Every figure is added up from the entries each time, so no two can disagree.

/** Days on the shop's clock. Amounts from before a change of currency can't be added to today's. */
export type Span = Period & Pick<Setting, 'timeZone' | 'currency'>

export function during({ from, to, timeZone }: Span): { $gte: Date; $lt: Date } {
  return { $gte: startOfDay(from, timeZone), $lt: endOfDay(to, timeZone) }
}

function sums(names: string[], prefix = ''): Document {
  return Object.fromEntries(names.map((name) => [name, { $sum: `$${prefix}${name}` }]))
}

/** Opening an entry through an index costs about as much as reading this many in a row. */
const COST_OF_A_JUMP = 3

async function addUp<Row extends Document>(
  payload: Payload,
  span: Span,
  stages: Document[],
  index?: Document,
): Promise<Row[]> {
  const entries = collection(payload, BOOKS)
  const at = during(span)
  async function quickestWay(): Promise<Document> {
    const limit = Math.floor((await entries.estimatedDocumentCount()) / COST_OF_A_JUMP) + 1
    const isMuchOfAll = (await entries.countDocuments({ at }, { limit })) === limit
    return isMuchOfAll ? { $natural: 1 } : SALES_INDEX
  }
  const options = { ...IN_MEMORY, hint: index ?? (await quickestWay()) }
  const $match = { at, currency: span.currency }
  return entries.aggregate<Row>([{ $match }, ...stages], options).toArray()
}

const STEP_FORMATS = { hour: '%Y-%m-%dT%H', day: '%Y-%m-%d', month: '%Y-%m' }

/** `step` is one of `stepsIn(period)`. */
export interface SalesShare extends Pick<Amounts, 'sales' | 'held' | 'credit'> {
  _id: Pick<BookEntry, 'channel' | 'source'> & { step: string }
}

/** It reads only an index, and so opens no entry. */
export function sumSales(payload: Payload, span: Span): Promise<SalesShare[]> {
  const format = STEP_FORMATS[stepOf(span)]
  const step = { $dateToString: { date: '$at', format, timezone: span.timeZone } }
  const _id = { step, channel: '$channel', source: '$source' }
  return addUp(
    payload,
    span,
    [{ $group: { _id, ...sums(['sales', 'held', 'credit']) } }],
    SALES_INDEX,
  )
}

export type MoneyShare = Amounts & { _id: Pick<BookEntry, 'kind' | 'way'> }

export function sumMoney(payload: Payload, span: Span): Promise<MoneyShare[]> {
  const amounts = sums(['money', 'sales', 'held', 'credit', 'tax'])
  return addUp(payload, span, [{ $group: { _id: { kind: '$kind', way: '$way' }, ...amounts } }])
}

/** Each amount that is asked for costs time. */
export function sumGoods<Key extends 'productId' | 'variantId', Name extends keyof GoodsAmounts>(
  payload: Payload,
  span: Span,
  key: Key,
  amounts: Name[],
): Promise<(Pick<GoodsAmounts, Name> & { _id: BookedGoods[Key] })[]> {
  const $group = { _id: `$goods.${key}`, ...sums(amounts, 'goods.') }
  return addUp(payload, span, [{ $unwind: '$goods' }, { $group }])
}

/** By product number: what each was called when it last sold in the period. */
export async function findSoldNames(
  payload: Payload,
  span: Span,
  products: number[],
): Promise<Map<number, BookedGoods['names']>> {
  if (products.length === 0) return new Map()
  const theirs = { $match: { 'goods.productId': { $in: products } } }
  const found = await addUp<{ _id: number; names: BookedGoods['names'] }>(payload, span, [
    ...[theirs, { $unwind: '$goods' }, theirs],
    { $group: { _id: '$goods.productId', names: { $last: '$goods.names' } } },
  ])
  return new Map(found.map(({ _id, names }) => [_id, names]))
}

export function sumReturns(
  payload: Payload,
  span: Span,
): Promise<(Omit<BookedReturn, 'reason'> & { _id: BookedReturn['reason'] })[]> {
  const $group = { _id: '$returns.reason', ...sums(['units', 'amount'], 'returns.') }
  return addUp(payload, span, [{ $unwind: '$returns' }, { $group }])
}

export function sumDiscounts(
  payload: Payload,
  span: Span,
): Promise<
  {
    _id: { code?: string | null; promotion?: Localized; isManual?: true }
    sales: number
    discount: number
  }[]
> {
  const _id = { code: '$discountCode', promotion: '$promotion', isManual: '$hasManualDiscount' }
  const discount = { $sum: { $sum: '$goods.discount' } }
  return addUp(payload, span, [{ $group: { _id, discount, ...sums(['sales']) } }])
}

/** The numbers of the orders that had been paid, and were cancelled after the period. */
export function findCancelledLater(payload: Payload, span: Span): Promise<number[]> {
  const at = { $gte: during(span).$lt }
  return collection<BookEntry>(payload, BOOKS)
    .distinct('order', { kind: 'cancelled', at })
    .then((numbers) => numbers.map(Number))
}

/** Oldest first, in every currency, and read only as fast as they are asked for. */
export async function* streamEntries(
  payload: Payload,
  span: Span,
  only?: Pick<BookEntry, 'kind'>,
): AsyncGenerator<BookEntry> {
  const options = { projection: { goods: 0, returns: 0 }, batchSize: 500 }
  yield* collection<BookEntry>(payload, BOOKS)
    .find({ ...only, at: during(span) }, options)
    .sort({ at: 1, _id: 1 })
}

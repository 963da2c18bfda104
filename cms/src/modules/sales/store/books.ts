import type { Localized } from '@vitrina/shared/i18n/locales'
import type { Page } from '@vitrina/shared/platform/page'
import type { Channel } from '@vitrina/shared/sales/channels'
import type { ReturnReason } from '@vitrina/shared/sales/order-changes'
import type { MoneyWay, RECEIVING, REFUNDING } from '@vitrina/shared/sales/tenders'
import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { collection, findPage, sessionOf } from '../../../platform/database/driver'
import type { Id } from '../../../platform/database/ids'
import type { Paging } from '../../../platform/database/paging'
import type { StoredTill } from './tills'

/** The last three move no money. */
export type EntryKind =
  (typeof RECEIVING)[number] | (typeof REFUNDING)[number] | ('cancelled' | 'changed' | 'invoice')

/** `money` is always the sum of the next three. */
export interface Amounts {
  /** What came in, or went out if below 0. */
  money: number
  sales: number
  /** With no sale to cover it. */
  held: number
  /** Onto gift cards and store credit. */
  credit: number
  /** The IVA in `sales`. */
  tax: number
}

export interface GoodsAmounts {
  sales: number
  units: number
  discount: number
  /** Of the units that had a cost: their sales, the same without IVA, and that cost. */
  costed: number
  net: number
  cost: number
}

export interface BookedGoods extends GoodsAmounts {
  productId: number
  variantId: string
  /** For when the product is gone. */
  names: Localized
}

export interface BookedReturn {
  reason: ReturnReason | null
  units: number
  amount: number
}

/** What one event did to the shop's money. Its time and its amounts never change. */
export interface BookEntry extends Amounts {
  at: Date
  kind: EntryKind
  currency: string
  way?: MoneyWay | 'credit'
  /** The one that counted it. */
  till?: Id
  /** The provider's id for it, or a card's ending. */
  reference?: string | null
  /** Its order's number, and what reports group that order by. */
  order?: number
  taxRate?: number
  channel?: Channel
  source?: string | null
  discountCode?: string | null
  promotion?: Localized
  hasManualDiscount?: boolean
  invoice?: Order['invoice']
  /** They add up to `sales`, but for shipping. */
  goods?: BookedGoods[]
  returns?: BookedReturn[]
}

export const BOOKS = 'book-entries'

/** It orders the entries, and holds all that the dashboard's sales are added up from. */
export const SALES_INDEX = {
  at: 1,
  _id: 1,
  currency: 1,
  channel: 1,
  source: 1,
  sales: 1,
  held: 1,
  credit: 1,
} as const

const entries = (payload: Payload): Collection<BookEntry> => collection(payload, BOOKS)

export async function createBookIndexes(payload: Payload): Promise<void> {
  await entries(payload).createIndex(SALES_INDEX)
  await entries(payload).createIndex({ kind: 1, at: 1 })
  await entries(payload).createIndex({ order: 1 })
}

export async function addEntries(req: PayloadRequest, added: BookEntry[]): Promise<void> {
  if (added.length === 0) return
  await entries(req.payload).insertMany(added, { ...sessionOf(req), ignoreUndefined: true })
}

/** A seller's slip is put right in every period. No amount, and no export, depends on it. */
export async function relabelEntries(
  req: PayloadRequest,
  order: number,
  channel: Channel,
): Promise<void> {
  await entries(req.payload).updateMany({ order }, { $set: { channel } }, sessionOf(req))
}

export async function forgetInEntries(
  req: PayloadRequest,
  order: number,
  ...fields: ('source' | 'invoice')[]
): Promise<void> {
  const $unset = Object.fromEntries(fields.map((field) => [field, true as const]))
  await entries(req.payload).updateMany({ order }, { $unset }, sessionOf(req))
}

export function findEntriesOf(req: PayloadRequest, order: number): Promise<BookEntry[]> {
  return entries(req.payload).find({ order }, sessionOf(req)).toArray()
}

/** Newest first. */
export function pageEntriesOfTill(
  payload: Payload,
  { _id: till, openedAt, closing }: StoredTill,
  paging: Paging,
): Promise<Page<BookEntry>> {
  const at = { $gte: openedAt, ...(closing && { $lte: closing.at }) }
  return findPage(entries(payload), { at, till }, { at: -1, _id: -1 }, paging)
}

export async function deleteEntriesOf(req: PayloadRequest, orders: number[]): Promise<void> {
  await entries(req.payload).deleteMany({ order: { $in: orders } }, sessionOf(req))
}

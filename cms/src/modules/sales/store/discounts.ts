import type { Localized } from '@vitrina/shared/i18n/locales'
import { sum } from '@vitrina/shared/platform/sum'
import type { Discount } from '@vitrina/shared/sales/discount'
import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'
import {
  isId,
  toId,
  type AnyId,
  type Id,
  type Stored,
  type Timestamps,
} from '../../../platform/database/ids'

/** With none of the first three, it is for everything. They keep the ids of what has been deleted. */
export interface StoredScope {
  products?: Id[]
  categories?: Id[]
  collections?: Id[]
  exceptVariants?: string[]
}

export interface StoredDiscount
  extends Omit<Discount, 'startsAt' | 'endsAt'>, StoredScope, Timestamps {
  name?: Localized
  startsAt?: Date | null
  endsAt?: Date | null
  /** An import made it, and a later import may change its products. */
  imported?: boolean
}

/** A discount without its `uses`, which are counted apart. */
export type DiscountTerms = Omit<Discount, 'uses'> &
  StoredScope &
  Pick<StoredDiscount, 'name' | 'updatedAt'> & { id: string }

/** A share of a discount's uses. Only the sum means anything, so one lane may go below zero. */
export interface Lane {
  lane: number
  uses: number
}

const discounts = (payload: Payload): Collection<StoredDiscount> => collection(payload, 'discounts')
const lanes = (payload: Payload): Collection<Lane & { discount: Id }> =>
  collection(payload, 'discount-uses')

export async function createDiscountIndexes(payload: Payload): Promise<void> {
  await lanes(payload).createIndex({ discount: 1, lane: 1 }, { unique: true })
  // Payload's own unique index would allow only one discount without a code.
  await discounts(payload).createIndex(
    { code: 1 },
    { name: 'typed_code', unique: true, partialFilterExpression: { code: { $gt: '' } } },
  )
}

/** The one from when every discount had a code. */
export async function dropCodeIndex(payload: Payload): Promise<void> {
  if (await discounts(payload).indexExists('code_1')) await discounts(payload).dropIndex('code_1')
}

function termsOf({ _id, uses: _copy, ...terms }: Stored<StoredDiscount>): DiscountTerms {
  const [startsAt, endsAt] = [terms.startsAt?.toISOString(), terms.endsAt?.toISOString()]
  return { ...terms, id: String(_id), startsAt, endsAt }
}

export async function findDiscountTerms(
  req: PayloadRequest,
  which: { code: string } | { id: string },
): Promise<DiscountTerms | null> {
  if ('id' in which && !isId(which.id)) return null
  const filter = 'id' in which ? { _id: toId(which.id) } : which
  const found = await discounts(req.payload).findOne(filter, sessionOf(req))
  return found && termsOf(found)
}

const notOver = (): object => ({ endsAt: { $not: { $lt: new Date() } } })

/** Those without a code that are on and not over, oldest first. */
export function findAutomatic(payload: Payload): Promise<DiscountTerms[]> {
  return discounts(payload)
    .find({ code: { $in: [null, ''] }, active: true, ...notOver() }, { sort: { _id: 1 } })
    .map(termsOf)
    .toArray()
}

/** Those that are on and not over. */
export function findNaming(
  req: PayloadRequest,
  list: 'categories' | 'collections',
  ids: AnyId[],
): Promise<DiscountTerms[]> {
  return discounts(req.payload)
    .find({ [list]: { $in: ids.map(toId) }, active: true, ...notOver() }, sessionOf(req))
    .map(termsOf)
    .toArray()
}

/** Newest first. */
export function findDiscounts(payload: Payload): Promise<DiscountTerms[]> {
  return discounts(payload)
    .find({}, { sort: { _id: -1 } })
    .map(termsOf)
    .toArray()
}

/** Those that were ever written. */
export function findLanes(req: PayloadRequest, discount: AnyId): Promise<Lane[]> {
  const projection = { _id: 0, discount: 0 }
  return lanes(req.payload)
    .find({ discount: toId(discount) }, { ...sessionOf(req), projection })
    .toArray()
}

/** The orders that have it and aren't cancelled. A `$group` would cost several times more. */
export async function countUses(payload: Payload, discount: AnyId): Promise<number> {
  const found = lanes(payload).find(
    { discount: toId(discount) },
    { projection: { _id: 0, uses: 1 } },
  )
  return sum(await found.map(({ uses }) => uses).toArray())
}

export async function addToLane(
  req: PayloadRequest,
  discount: AnyId,
  { lane, uses }: Lane,
): Promise<void> {
  await lanes(req.payload).updateOne(
    { discount: toId(discount), lane },
    { $inc: { uses } },
    { ...sessionOf(req), upsert: true },
  )
}

export async function deleteLanes(req: PayloadRequest, discount: AnyId): Promise<void> {
  await lanes(req.payload).deleteMany({ discount: toId(discount) }, sessionOf(req))
}

/** Brings up to date the copy of `uses` that each discount holds for filters and sorts. */
export async function copyUsesToDiscounts(payload: Payload): Promise<void> {
  const sums = { $group: { _id: '$discount', uses: { $sum: '$uses' } } }
  const merge = { $merge: { into: 'discounts', whenNotMatched: 'discard' } }
  await lanes(payload).aggregate([sums, merge]).toArray()
}

/** For discounts from before there were lanes. One that has any is left as it is. */
export async function moveUsesToLanes(req: PayloadRequest): Promise<void> {
  const moved = await lanes(req.payload).distinct('discount', {}, sessionOf(req))
  const opened = await discounts(req.payload)
    .find({ _id: { $nin: moved }, uses: { $gt: 0 } }, sessionOf(req))
    .map(({ _id, uses }) => ({ discount: _id, lane: 0, uses: uses ?? 0 }))
    .toArray()
  if (opened.length > 0) await lanes(req.payload).insertMany(opened, sessionOf(req))
}

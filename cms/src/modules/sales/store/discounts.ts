import { sum } from '@vitrina/shared/platform/sum'
import type { StaffDiscount } from '@vitrina/shared/sales/discount'
import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'
import { toId, type AnyId, type Id, type Stored } from '../../../platform/database/ids'

interface StoredDiscount extends Omit<StaffDiscount, 'id' | 'startsAt' | 'endsAt'> {
  startsAt?: Date | null
  endsAt?: Date | null
}

/** A discount without its `uses`, which are counted apart. */
export type DiscountTerms = Omit<StaffDiscount, 'uses'>

/** A share of a code's uses. Only the sum means anything, so one lane may go below zero. */
export interface Lane {
  lane: number
  uses: number
}

const discounts = (payload: Payload): Collection<StoredDiscount> => collection(payload, 'discounts')
const lanes = (payload: Payload): Collection<Lane & { discount: Id }> =>
  collection(payload, 'discount-uses')

export async function createDiscountIndexes(payload: Payload): Promise<void> {
  await lanes(payload).createIndex({ discount: 1, lane: 1 }, { unique: true })
}

function termsOf({ _id, uses: _copy, ...terms }: Stored<StoredDiscount>): DiscountTerms {
  const [startsAt, endsAt] = [terms.startsAt?.toISOString(), terms.endsAt?.toISOString()]
  return { ...terms, id: String(_id), startsAt, endsAt }
}

export async function findDiscountTerms(
  req: PayloadRequest,
  which: { code: string } | { id: string },
): Promise<DiscountTerms | null> {
  const filter = 'id' in which ? { _id: toId(which.id) } : which
  const found = await discounts(req.payload).findOne(filter, sessionOf(req))
  return found && termsOf(found)
}

/** Those that were ever written. */
export function findLanes(req: PayloadRequest, discount: AnyId): Promise<Lane[]> {
  const projection = { _id: 0, discount: 0 }
  return lanes(req.payload)
    .find({ discount: toId(discount) }, { ...sessionOf(req), projection })
    .toArray()
}

/** The orders that carry the code and aren't cancelled. A `$group` would cost several times more. */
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

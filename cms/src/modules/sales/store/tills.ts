import type { Page } from '@vitrina/shared/platform/page'
import type { Tender } from '@vitrina/shared/sales/tenders'
import type { ByTender, CashMovement, Till } from '@vitrina/shared/sales/tills'
import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, findPage, sessionOf } from '../../../platform/database/driver'
import { isId, toId, type Id, type Stored } from '../../../platform/database/ids'
import type { Paging } from '../../../platform/database/paging'

// Every write here asks for an open till, so a closed one never changes. A sale writes it too, and
// so lands wholly before its count or wholly after.

type Dated<Row> = Omit<Row, 'at'> & { at: Date }

interface TillFields extends Pick<Till, 'currency' | 'openedBy' | 'float'> {
  isOpen?: true
  openedAt: Date
  takings: ByTender
  movements: Dated<CashMovement>[]
  /** Once it is closed. */
  refundsDue?: Till['refundsDue']
  closing?: Dated<NonNullable<Till['closing']>>
}
export type StoredTill = Stored<TillFields>

const tills = (payload: Payload): Collection<TillFields> => collection(payload, 'tills')

export async function createTillIndexes(payload: Payload): Promise<void> {
  await tills(payload).createIndex({ isOpen: 1 }, { unique: true, sparse: true })
}

export function findOpenTill(req: PayloadRequest): Promise<StoredTill | null> {
  return tills(req.payload).findOne({ isOpen: true }, sessionOf(req))
}

export async function findTill(req: PayloadRequest, id: string): Promise<StoredTill | null> {
  return isId(id) ? tills(req.payload).findOne({ _id: toId(id) }, sessionOf(req)) : null
}

/** Newest first. */
export function pageClosedTills(payload: Payload, paging: Paging): Promise<Page<StoredTill>> {
  return findPage(tills(payload), { isOpen: { $exists: false } }, { _id: -1 }, paging)
}

export async function insertTill(req: PayloadRequest, till: StoredTill): Promise<void> {
  await tills(req.payload).insertOne(till, sessionOf(req))
}

/** To the open till, if there is one and it was already open at `movedAt`. Gives its id. */
export async function addTakings(
  req: PayloadRequest,
  tender: Tender,
  amount: number,
  movedAt: Date,
): Promise<Id | undefined> {
  const till = await tills(req.payload).findOneAndUpdate(
    { isOpen: true, openedAt: { $lte: movedAt } },
    { $inc: { [`takings.${tender}`]: amount } },
    { ...sessionOf(req), projection: { _id: 1 } },
  )
  return till?._id
}

export async function addCashMovement(
  req: PayloadRequest,
  _id: Id,
  movement: Dated<CashMovement>,
): Promise<void> {
  const $push = { movements: movement }
  await tills(req.payload).updateOne({ _id, isOpen: true }, { $push }, sessionOf(req))
}

export async function markClosed(
  req: PayloadRequest,
  _id: Id,
  $set: Pick<TillFields, 'closing' | 'refundsDue'>,
): Promise<void> {
  const update = { $set, $unset: { isOpen: true } } as const
  await tills(req.payload).updateOne({ _id, isOpen: true }, update, sessionOf(req))
}

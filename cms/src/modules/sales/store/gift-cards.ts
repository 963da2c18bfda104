import type { Page } from '@vitrina/shared/platform/page'
import type { CardKind, CardReason } from '@vitrina/shared/sales/gift-cards'
import type { Tender } from '@vitrina/shared/sales/tenders'
import type { Collection, Filter } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, findPage, sessionOf } from '../../../platform/database/driver'
import { isId, toId, type AnyId, type Id, type Stored } from '../../../platform/database/ids'
import type { Paging } from '../../../platform/database/paging'

interface CardFields {
  code: string
  ending: string
  kind: CardKind
  amount: number
  balance: number
  currency: string
  order?: number
  note?: string | null
  cancelledAt?: Date
  createdAt: Date
}
export type Card = Stored<CardFields>

export interface StoredCardMovement {
  card: Id
  reason: CardReason
  delta: number
  order?: number
  tender?: Tender | null
  by: string | null
  at: Date
}

const cards = (payload: Payload): Collection<CardFields> => collection(payload, 'gift-cards')
const movements = (payload: Payload): Collection<StoredCardMovement> =>
  collection(payload, 'gift-card-movements')

export async function createCardIndexes(payload: Payload): Promise<void> {
  await cards(payload).createIndex({ code: 1 }, { unique: true })
  await cards(payload).createIndex({ order: 1 }, { sparse: true })
  await movements(payload).createIndex({ card: 1 })
}

export async function insertCard(req: PayloadRequest, card: Card): Promise<void> {
  await cards(req.payload).insertOne(card, { ...sessionOf(req), ignoreUndefined: true })
}

export function findCardByCode(req: PayloadRequest, code: string): Promise<Card | null> {
  return cards(req.payload).findOne({ code }, sessionOf(req))
}

export async function findCard(req: PayloadRequest, id: AnyId): Promise<Card | null> {
  return isId(id) ? cards(req.payload).findOne({ _id: toId(id) }, sessionOf(req)) : null
}

/** Those that were given for an order, oldest first. */
export function findCardsOf(req: PayloadRequest, order: number): Promise<Card[]> {
  return cards(req.payload).find({ order }, sessionOf(req)).sort({ _id: 1 }).toArray()
}

/** The guarded update. False, with nothing changed, if the card is cancelled or would go below 0. */
export async function changeBalance(req: PayloadRequest, id: Id, delta: number): Promise<boolean> {
  const { matchedCount } = await cards(req.payload).updateOne(
    { _id: id, cancelledAt: { $exists: false }, balance: { $gte: -delta } },
    { $inc: { balance: delta } },
    sessionOf(req),
  )
  return matchedCount > 0
}

export async function markCancelled(req: PayloadRequest, id: Id): Promise<void> {
  const $set = { cancelledAt: new Date() }
  await cards(req.payload).updateOne({ _id: id }, { $set }, sessionOf(req))
}

export async function setCode(
  req: PayloadRequest,
  id: Id,
  $set: Pick<Card, 'code' | 'ending'>,
): Promise<void> {
  await cards(req.payload).updateOne({ _id: id }, { $set }, sessionOf(req))
}

export async function addCardMovement(
  req: PayloadRequest,
  movement: StoredCardMovement,
): Promise<void> {
  await movements(req.payload).insertOne(movement, { ...sessionOf(req), ignoreUndefined: true })
}

export function findCardMovements(req: PayloadRequest, card: Id): Promise<StoredCardMovement[]> {
  return movements(req.payload).find({ card }, sessionOf(req)).sort({ at: 1, _id: 1 }).toArray()
}

export interface CardSearch {
  code: string
  order: number | null
  /** Patterns that the note must all match. */
  words: string[]
}

/** Newest first. */
export function pageCards(
  payload: Payload,
  search: CardSearch | null,
  paging: Paging,
): Promise<Page<Card>> {
  const inNote = search?.words.map(($regex) => ({ note: { $regex, $options: 'i' } })) ?? []
  const filter: Filter<CardFields> = search
    ? {
        $or: [
          { code: search.code },
          { ending: search.code },
          ...(search.order === null ? [] : [{ order: search.order }]),
          ...(inNote.length > 0 ? [{ $and: inNote }] : []),
        ],
      }
    : {}
  return findPage(cards(payload), filter, { _id: -1 }, paging)
}

/** Those that were given for an order. */
export async function deleteCardsOf(req: PayloadRequest, order: number): Promise<void> {
  const $in = (await findCardsOf(req, order)).map(({ _id }) => _id)
  await movements(req.payload).deleteMany({ card: { $in } }, sessionOf(req))
  await cards(req.payload).deleteMany({ _id: { $in } }, sessionOf(req))
}

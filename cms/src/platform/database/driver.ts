import type { Page } from '@vitrina/shared/platform/page'
import type {
  ClientSession,
  Collection,
  Db,
  Document,
  Filter,
  FindOptions,
  MongoClient,
  Sort,
  WithId,
} from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { pageOf, toSkip, type Paging } from './paging'
import { UPKEEP } from './upkeep'

// The MongoDB driver, for guarded updates and lean reads. It runs no hooks. Only stores import this.

/** Making a handle copies all of the client's options, and a request asks for dozens. */
const handles = new WeakMap<MongoClient, Db>()

export function database(payload: Payload): Db {
  const client = payload.db.connection.getClient()
  const handle = handles.get(client) ?? client.db(payload.db.connection.name)
  handles.set(client, handle)
  return handle
}

export function collection<Fields extends Document>(
  payload: Payload,
  name: string,
): Collection<Fields> {
  return database(payload).collection(name)
}

/**
 * A collection whose writes don't wait for the disk or a majority, which is much of their cost. A
 * crash of MongoDB may undo the last of them, so it is only for work that is then done again.
 */
export function unflushed<Fields extends Document>(
  payload: Payload,
  name: string,
): Collection<Fields> {
  return database(payload).collection(name, { writeConcern: { w: 1 } })
}

/** Options that put a driver call in the request's transaction, if it has one. */
export function sessionOf(req: PayloadRequest): { session: ClientSession | undefined } {
  const id = req.transactionID
  return { session: typeof id === 'string' ? req.payload.db.sessions[id] : undefined }
}

/** Options for a read that may see only what no failover can undo, in a transaction or not. */
export function durably(req: PayloadRequest): FindOptions {
  return req.transactionID ? sessionOf(req) : { readConcern: 'majority' }
}

/** Every read that is given the session sees one moment. */
export function inSnapshot<Result>(
  db: Db,
  read: (session: ClientSession) => Promise<Result>,
): Promise<Result> {
  return db.client.withSession({ snapshot: true }, read)
}

const QUICK_TO_COUNT = 1000

/** MongoDB's own tally costs nothing, and is off only by the last writes before a crash. */
async function countAll<Fields extends Document>(collection: Collection<Fields>): Promise<number> {
  const tally = await collection.estimatedDocumentCount()
  return tally > QUICK_TO_COUNT ? tally : collection.countDocuments({}, { hint: '_id_' })
}

/** One page of what matches, with the total. */
export async function findPage<Fields extends Document>(
  collection: Collection<Fields>,
  filter: Filter<Fields>,
  sort: Sort,
  paging: Paging,
): Promise<Page<WithId<Fields>>> {
  const skip = toSkip(paging)
  const items = await collection.find(filter, { sort, skip, limit: paging.limit }).toArray()

  // A rare search has just read everything, and a count would do so again.
  const isLastPage = items.length < paging.limit && (items.length > 0 || skip === 0)
  if (isLastPage) return pageOf(items, skip + items.length, paging)

  const isFiltered = Object.keys(filter).length > 0
  const total = await (isFiltered ? collection.countDocuments(filter) : countAll(collection))
  return pageOf(items, total, paging)
}

/** A debug build of MongoDB, as conda-forge's is, groups on disk whenever it may, ten times slower. */
export const IN_MEMORY = { allowDiskUse: false }

export const IGNORING_CASE_AND_ACCENTS = { collation: { locale: 'es', strength: 1 } }

export function upkeep<Note extends Document = Document>(
  db: Db,
): Collection<Note & { _id: string }> {
  return db.collection(UPKEEP)
}

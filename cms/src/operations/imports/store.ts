import type { Locale, Localized } from '@vitrina/shared/i18n/locales'
import type { ImportSwitches } from '@vitrina/shared/operations/import-switches'
import type { ImportStatus, UndoStatus } from '@vitrina/shared/operations/import-views'
import type { Problem } from '@vitrina/shared/operations/problems'
import type { Collection, Filter } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../platform/database/driver'
import { toId, type AnyId, type Id, type Stored } from '../../platform/database/ids'
import { createDeletedProducts } from './planning/store'
import { createJournalIndexes } from './undo/store'

export const MAX_PROBLEMS = 1000

export interface Reading {
  locale: Locale
  /** Only the shop's own export gives a term's words in both languages as one. */
  isOwnExport: boolean
}

/** The sum of the stock that was set, before and after. */
export type UnitsSet = Record<'from' | 'to', number>

export interface UndoRecord extends Omit<UndoStatus, 'keptProducts'> {
  user: string | null
  keptProducts: (Omit<UndoStatus['keptProducts'][number], 'name'> & { name: Localized })[]
  units: UnitsSet
}

export interface ImportRecord
  extends
    Pick<ImportStatus, 'state' | 'done' | 'total' | 'result' | 'pictures'>,
    Reading,
    ImportSwitches {
  startedAt: Date
  /** Null for the command. */
  user: string | null
  units: UnitsSet
  warnings: Problem[]
  failure?: Problem
  /** How many products its journal holds. Absent in an import of version 1, which kept none. */
  journaled?: number
  undo?: UndoRecord
}

/** Products that wait to be written. The transaction that writes them deletes it. */
interface Batch {
  importId: Id
  position: number
  /** `QueuedItem[]`, as JSON: BSON would turn undefined into null, which means something else. */
  items: string
  createdAt: Date
}

/** A picture that a file gave a product. It is remembered, so that it is added only once. */
export interface NamedPicture {
  product: Id
  source: string
  /** Its file's name, for matching uploads. */
  stem: string
  row: number | null
  position: number
  color: Id | null
  media: Id | null
  /** The import that has yet to download it. */
  wantedBy: Id | null
  /** The import that first named it, or last asked for it. */
  addedBy?: Id
}

function importRecords(payload: Payload): Collection<ImportRecord> {
  return collection(payload, 'imports')
}

function batches(payload: Payload): Collection<Batch> {
  return collection(payload, 'import-batches')
}

function namedPictures(payload: Payload): Collection<NamedPicture> {
  return collection(payload, 'import-pictures')
}

export async function createImportIndexes(payload: Payload): Promise<void> {
  await createJournalIndexes(payload)
  await createDeletedProducts(payload)
  await importRecords(payload).createIndex({ startedAt: -1 })
  await batches(payload).createIndexes([
    { key: { importId: 1, position: 1 } },
    // For those of an upload that was cut short before its import began.
    { key: { createdAt: 1 }, expireAfterSeconds: 30 * 24 * 60 * 60 },
  ])
  await namedPictures(payload).createIndexes([
    { key: { product: 1, source: 1 }, unique: true },
    { key: { source: 1 } },
    { key: { stem: 1 } },
    { key: { wantedBy: 1 } },
  ])
}

export async function addImport(req: PayloadRequest, record: Stored<ImportRecord>): Promise<void> {
  await importRecords(req.payload).insertOne(record, sessionOf(req))
}

export function findImport(req: PayloadRequest, id: AnyId): Promise<Stored<ImportRecord> | null> {
  return importRecords(req.payload).findOne({ _id: toId(id) }, sessionOf(req))
}

export function findLatestImports(
  payload: Payload,
  limit: number,
): Promise<Stored<ImportRecord>[]> {
  return importRecords(payload).find().sort({ startedAt: -1 }).limit(limit).toArray()
}

/** Adds to the record's counts, which are named by their paths, and to its warnings. */
export async function addProgress(
  req: PayloadRequest,
  _id: Id,
  counts: Record<string, number>,
  warnings: Problem[] = [],
): Promise<void> {
  const $push = { warnings: { $each: warnings, $slice: MAX_PROBLEMS } }
  await importRecords(req.payload).updateOne({ _id }, { $inc: counts, $push }, sessionOf(req))
}

export async function changeImport(
  req: PayloadRequest,
  _id: Id,
  changes: Partial<Pick<ImportRecord, 'state' | 'failure' | 'undo'>>,
): Promise<void> {
  const options = { ...sessionOf(req), ignoreUndefined: true }
  await importRecords(req.payload).updateOne({ _id }, { $set: changes }, options)
}

/** The latest that changed a product, or may yet. */
export function findLastImport(req: PayloadRequest): Promise<Stored<ImportRecord> | null> {
  return importRecords(req.payload).findOne(
    { $or: [{ journaled: { $gt: 0 } }, { state: 'running' }] },
    { ...sessionOf(req), sort: { _id: -1 } },
  )
}

/** Those that are being written or undone. */
export function findBusyImports(payload: Payload): Promise<Id[]> {
  return importRecords(payload).distinct('_id', {
    $or: [{ state: 'running' }, { 'undo.state': 'running' }],
  })
}

export async function isUndoRunning(req: PayloadRequest): Promise<boolean> {
  const filter = { 'undo.state': 'running' }
  return (await importRecords(req.payload).findOne(filter, sessionOf(req))) !== null
}

export async function addBatch(payload: Payload, batch: Batch): Promise<void> {
  await batches(payload).insertOne(batch)
}

/** Deletes it too, in the caller's transaction. */
export function takeNextBatch(req: PayloadRequest, importId: Id): Promise<Batch | null> {
  return batches(req.payload).findOneAndDelete(
    { importId },
    { ...sessionOf(req), sort: { position: 1 } },
  )
}

export function findNextBatch(req: PayloadRequest, importId: Id): Promise<Batch | null> {
  return batches(req.payload).findOne({ importId }, { ...sessionOf(req), sort: { position: 1 } })
}

export async function deleteBatches(req: PayloadRequest, importId: Id): Promise<void> {
  await batches(req.payload).deleteMany({ importId }, sessionOf(req))
}

/** Pictures that meet all that it gives. */
interface PictureQuery extends Partial<
  Pick<NamedPicture, 'source' | 'stem' | 'wantedBy' | 'addedBy'>
> {
  ids?: Id[]
  products?: Id[]
}

function filterOf({ ids, products, ...fields }: PictureQuery): Filter<NamedPicture> {
  return {
    ...fields,
    ...(ids && { _id: { $in: ids } }),
    ...(products && { product: { $in: products } }),
  }
}

export function findNamedPictures(
  req: PayloadRequest,
  query: PictureQuery,
  limit?: number,
): Promise<Stored<NamedPicture>[]> {
  return namedPictures(req.payload)
    .find(filterOf(query), { ...sessionOf(req), limit })
    .toArray()
}

export async function addNamedPictures(
  req: PayloadRequest,
  pictures: NamedPicture[],
): Promise<void> {
  if (pictures.length > 0) await namedPictures(req.payload).insertMany(pictures, sessionOf(req))
}

/** Gives how many it changed. */
export async function changeNamedPictures(
  req: PayloadRequest,
  query: PictureQuery,
  changes: Partial<Pick<NamedPicture, 'media' | 'wantedBy' | 'addedBy'>>,
): Promise<number> {
  const changed = await namedPictures(req.payload).updateMany(
    filterOf(query),
    { $set: changes },
    sessionOf(req),
  )
  return changed.modifiedCount
}

export async function deleteNamedPictures(req: PayloadRequest, ids: Id[]): Promise<void> {
  if (ids.length > 0) await namedPictures(req.payload).deleteMany(filterOf({ ids }), sessionOf(req))
}

/** Sets its `media`, and adds the picture if it is not known yet. */
export async function keepNamedPicture(req: PayloadRequest, picture: NamedPicture): Promise<void> {
  const { product, source, media, stem, row, position, color, wantedBy } = picture
  await namedPictures(req.payload).updateOne(
    { product, source },
    { $set: { media }, $setOnInsert: { stem, row, position, color, wantedBy } },
    { ...sessionOf(req), upsert: true },
  )
}

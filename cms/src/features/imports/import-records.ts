import type { ImportStatus } from '@vitrina/shared/imports/import-views'
import type { Problem } from '@vitrina/shared/imports/problems'
import type { Collection, ObjectId } from 'mongodb'
import type { Payload } from 'payload'
import { database } from '../../lib/stored'
import type { Reading } from './vocabulary'

export const MAX_PROBLEMS = 1000

export interface ImportRecord extends Omit<ImportStatus, 'id' | 'startedAt' | 'warnings'>, Reading {
  startedAt: Date
  /** Null for the command. */
  user: string | null
  updateStock: boolean
  images: boolean
  /** The sum of the stock that it set, before and after. */
  units: { from: number; to: number }
  warnings: Problem[]
}

/** Products that wait to be written. The transaction that writes them deletes it. */
export interface Batch {
  importId: ObjectId
  position: number
  /** `CheckedItem[]`, as JSON: BSON would turn undefined into null, which means something else. */
  items: string
  createdAt: Date
}

/** A picture that a file gave a product. It is remembered, so that it is added only once. */
export interface NamedPicture {
  product: ObjectId
  source: string
  /** Its file's name, for matching uploads. */
  stem: string
  row: number | null
  position: number
  color: ObjectId | null
  media: ObjectId | null
  /** The import that has yet to download it. */
  wantedBy: ObjectId | null
}

export function importRecords(payload: Payload): Collection<ImportRecord> {
  return database(payload).collection('imports')
}

export function batches(payload: Payload): Collection<Batch> {
  return database(payload).collection('import-batches')
}

export function namedPictures(payload: Payload): Collection<NamedPicture> {
  return database(payload).collection('import-pictures')
}

/** An update that adds warnings to a record. */
export function addingWarnings(warnings: Problem[]): {
  $push: { warnings: { $each: Problem[]; $slice: number } }
} {
  return { $push: { warnings: { $each: warnings, $slice: MAX_PROBLEMS } } }
}

export async function createImportIndexes(payload: Payload): Promise<void> {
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

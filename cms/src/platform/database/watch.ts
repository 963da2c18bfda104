import type { Document } from 'mongodb'
import type { Payload } from 'payload'
import { database } from './driver'

export interface DatabaseChange {
  ns?: { coll?: string }
  documentKey?: { _id: unknown }
  updateDescription?: { updatedFields?: Record<string, unknown> }
}

export interface ChangeFeed {
  /** Null when the database has said that nothing changed within the pulse. */
  tryNext: () => Promise<DatabaseChange | null>
  close: () => Promise<void>
}

/** Every process's changes to these collections, from now on. */
export function watchCollections(payload: Payload, names: string[], pulseMs: number): ChangeFeed {
  const pipeline = [
    { $match: { 'ns.coll': { $in: names } } },
    { $project: { ns: 1, documentKey: 1, 'updateDescription.updatedFields': 1 } },
  ]
  return database(payload).watch<Document, DatabaseChange>(pipeline, { maxAwaitTimeMS: pulseMs })
}

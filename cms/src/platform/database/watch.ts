import type { ChangeStreamDocument, Document } from 'mongodb'
import type { Payload } from 'payload'
import { database, upkeep } from './driver'
import { UPKEEP } from './upkeep'

const MARK = { _id: 'mark' }
const WRITES = ['insert', 'update', 'replace', 'delete']
/** Small enough that shoppers are answered between one batch and the next. */
const BATCH_SIZE = 250

export interface DatabaseChange<Fields = unknown> {
  collection: string
  operation: 'insert' | 'update' | 'replace' | 'delete'
  id: unknown
  /** As it is now, if that was asked for and it still exists. */
  document?: Fields | null
}

export interface ChangeFeed {
  /** Null when the database has said that nothing changed within the pulse. */
  tryNext: () => Promise<DatabaseChange | { mark: string } | null>
  close: () => Promise<void>
}

export interface Watched {
  collection: string
  /** Whether a change comes with its document. MongoDB then looks up every update of the feed. */
  withDocuments?: boolean
  /** Only a deletion counts, or an update that sets or removes one of these. */
  onlyFields?: string[]
}

function changesTo({ collection, onlyFields }: Watched): Document {
  if (!onlyFields) return { 'ns.coll': collection }
  const $or = [
    { operationType: { $nin: ['insert', 'update'] } },
    { 'updateDescription.removedFields': { $in: onlyFields } },
    ...onlyFields.map((name) => ({
      [`updateDescription.updatedFields.${name}`]: { $exists: true },
    })),
  ]
  return { 'ns.coll': collection, $or }
}

function isWrite(
  event: ChangeStreamDocument,
): event is Extract<ChangeStreamDocument, { operationType: DatabaseChange['operation'] }> {
  return WRITES.includes(event.operationType)
}

/** Every process's changes to these collections, and every mark, from now on and in order. */
export async function watchCollections(
  payload: Payload,
  watched: Watched[],
  pulseMs: number,
): Promise<ChangeFeed> {
  const names = watched.map(({ collection }) => collection)
  const whole = watched.flatMap((each) => (each.withDocuments ? each.collection : []))
  const isMark = { 'ns.coll': UPKEEP, 'documentKey._id': MARK._id }
  const fullDocument = {
    $cond: [{ $in: ['$ns.coll', [...whole, UPKEEP]] }, '$fullDocument', null],
  }
  const pipeline = [
    { $match: { $or: [...watched.map(changesTo), { 'to.coll': { $in: names } }, isMark] } },
    { $project: { operationType: 1, ns: 1, documentKey: 1, fullDocument } },
  ]
  // The stream itself opens only when it is first read.
  const { operationTime } = await database(payload).command({ ping: 1 })
  const events = database(payload).watch<Document>(pipeline, {
    startAtOperationTime: operationTime,
    ...(whole.length > 0 && { fullDocument: 'updateLookup' }),
    maxAwaitTimeMS: pulseMs,
    batchSize: BATCH_SIZE,
  })

  return {
    async tryNext() {
      const event = await events.tryNext()
      if (!event) return null
      if (!isWrite(event))
        throw new Error(`A collection changed as a whole: ${event.operationType}`)
      const { ns, operationType: operation, documentKey } = event
      const document = 'fullDocument' in event ? event.fullDocument : null
      if (ns.coll === UPKEEP) return { mark: String(document?.mark) }
      return { collection: ns.coll, operation, id: documentKey._id, document }
    },
    close: () => events.close(),
  }
}

/** Every feed tells of it after all that was committed before. */
export async function writeMark(payload: Payload, mark: string): Promise<void> {
  await upkeep(database(payload)).replaceOne(MARK, { mark, at: new Date() }, { upsert: true })
}

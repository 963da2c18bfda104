import type { AnyBulkWriteOperation } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { sessionOf } from '../../lib/transaction'
import { ledger, nextEntry, type LedgerEntry } from './ledger'
import type { TextDocument, TextSource } from './text-source'
import { textSources } from './text-sources'

const BATCH_SIZE = 500

interface Reading {
  document: TextDocument
  last: LedgerEntry | undefined
}

/** The ledger is read first, so that an entry is never newer than its document. */
export async function readDocuments(
  req: PayloadRequest,
  { kind, load }: TextSource,
  ids: string[],
): Promise<Reading[]> {
  const found = await ledger(req.payload)
    .find({ _id: { $in: ids.map((id) => `${kind}:${id}`) } }, sessionOf(req))
    .toArray()
  const entries = new Map(found.map((entry) => [entry._id, entry]))
  const documents = await load(ids)
  return documents.map((document) => ({ document, last: entries.get(`${kind}:${document.id}`) }))
}

/** Gives way to a save that has written the entry since it was read. */
function writeOf(entry: LedgerEntry, last?: LedgerEntry): AnyBulkWriteOperation<LedgerEntry> {
  const { _id, ...fields } = entry
  return last
    ? { replaceOne: { filter: { _id, stamp: last.stamp }, replacement: fields } }
    : { updateOne: { filter: { _id }, update: { $setOnInsert: fields }, upsert: true } }
}

/** Notes what these documents say now, and that their texts at the `settled` paths agree. */
export async function noteDocuments(
  req: PayloadRequest,
  source: TextSource,
  ids: string[],
  settled: string[] = [],
): Promise<void> {
  for (let start = 0; start < ids.length; start += BATCH_SIZE) {
    const writes = (await readDocuments(req, source, ids.slice(start, start + BATCH_SIZE)))
      .filter(({ document, last }) => document.stamp !== last?.stamp || settled.length > 0)
      .map(({ document, last }) => writeOf(nextEntry(source.kind, document, last, settled), last))
    if (writes.length > 0) await ledger(req.payload).bulkWrite(writes, sessionOf(req))
  }
}

/** Notes whatever has changed without a hook, such as products written in bulk. */
export async function updateLedger(req: PayloadRequest): Promise<void> {
  const entries = await ledger(req.payload)
    .find({}, { projection: { stamp: 1 }, ...sessionOf(req) })
    .toArray()
  const unmatched = new Map(entries.map(({ _id, stamp }) => [_id, stamp]))
  for (const source of textSources(req)) {
    const changed: string[] = []
    for (const [id, stamp] of await source.stamps()) {
      if (unmatched.get(`${source.kind}:${id}`) !== stamp) changed.push(id)
      unmatched.delete(`${source.kind}:${id}`)
    }
    await noteDocuments(req, source, changed)
  }
  await ledger(req.payload).deleteMany({ _id: { $in: [...unmatched.keys()] } }, sessionOf(req))
}

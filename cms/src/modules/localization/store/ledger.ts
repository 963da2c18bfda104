import { otherLocale, type Locale } from '@vitrina/shared/i18n/locales'
import { fold } from '@vitrina/shared/platform/slugify'
import type { Collection, Document } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'
import { MAX_TEXTS_PER_SAVE } from '../texts/desk-schemas'
import type { Agreement } from '../texts/status'
import { UNIT_STATUSES, type UnitFilter, type UnitStatus } from '../texts/unit'

export interface LedgerText extends Agreement {
  path: string
  status: Record<Locale, UnitStatus | null>
  /** Both languages and the document's title, folded, for searching. */
  words: string
}

/** What is remembered of one document's texts. Its id is `<kind>:<document>`. */
export interface LedgerEntry {
  _id: string
  kind: string
  stamp: string
  texts: LedgerText[]
}

const ledger = (payload: Payload): Collection<LedgerEntry> =>
  collection(payload, 'translation-ledger')

export function findLedgerEntries(req: PayloadRequest, ids: string[]): Promise<LedgerEntry[]> {
  return ledger(req.payload)
    .find({ _id: { $in: ids } }, sessionOf(req))
    .toArray()
}

/** By entry id. */
export async function readLedgerStamps(req: PayloadRequest): Promise<Map<string, string>> {
  const entries = ledger(req.payload).find({}, { projection: { stamp: 1 }, ...sessionOf(req) })
  return new Map((await entries.toArray()).map(({ _id, stamp }) => [_id, stamp]))
}

/** Each gives way to a save that has written its entry since `last` was read. */
export async function writeLedgerEntries(
  req: PayloadRequest,
  changes: { entry: LedgerEntry; last?: LedgerEntry }[],
): Promise<void> {
  const writes = changes.map(({ entry: { _id, ...fields }, last }) =>
    last
      ? { replaceOne: { filter: { _id, stamp: last.stamp }, replacement: fields } }
      : { updateOne: { filter: { _id }, update: { $setOnInsert: fields }, upsert: true } },
  )
  if (writes.length > 0) await ledger(req.payload).bulkWrite(writes, sessionOf(req))
}

export async function deleteLedgerEntries(req: PayloadRequest, ids: string[]): Promise<void> {
  await ledger(req.payload).deleteMany({ _id: { $in: ids } }, sessionOf(req))
}

/** Stages that turn the ledger into a `{ id, order, status, source, target }` for each match. */
function matchingTexts({ target, kind, status, search = '' }: UnitFilter): Document[] {
  const statuses = UNIT_STATUSES.filter((each) =>
    status === 'pending' ? each !== 'current' : each === (status ?? each),
  )
  const hasStatus = { [`texts.status.${target}`]: { $in: statuses } }
  const hasWords = fold(search)
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => ({ $gte: [{ $indexOfBytes: ['$texts.words', { $literal: word }] }, 0] }))
  return [
    { $match: { ...(kind && { kind }), ...hasStatus } },
    { $unwind: { path: '$texts', includeArrayIndex: 'position' } },
    { $match: { ...hasStatus, $expr: { $and: hasWords } } },
    {
      $project: {
        _id: 0,
        id: { $concat: ['$_id', ':', '$texts.path'] },
        // The offset makes positions sort as text.
        order: { $concat: ['$_id', ':', { $toString: { $add: ['$position', 10_000] } }] },
        status: `$texts.status.${target}`,
        source: `$texts.seen.${otherLocale(target)}`,
        target: `$texts.seen.${target}`,
      },
    },
  ]
}

/** In the desk's order. */
export function findTextIds(payload: Payload, filter: UnitFilter): Promise<string[]> {
  return ledger(payload)
    .aggregate<{ id: string }>([...matchingTexts(filter), { $sort: { order: 1 } }])
    .map(({ id }) => id)
    .toArray()
}

/** Texts that are the same in both languages and in status. */
interface TextGroup {
  _id: { source: string; status: UnitStatus }
  order: string
  ids: [string, ...string[]]
}

/** The first groups whose `order` comes after that one, and how many there are in all. */
export async function findTextGroups(
  payload: Payload,
  filter: UnitFilter,
  { after, limit }: { after: string; limit: number },
): Promise<{ groups: TextGroup[]; total: number }> {
  const group = {
    _id: { source: '$source', target: '$target', status: '$status' },
    order: { $min: '$order' },
    ids: { $minN: { input: '$id', n: MAX_TEXTS_PER_SAVE } },
  }
  const page = [{ $match: { order: { $gt: after } } }, { $sort: { order: 1 } }, { $limit: limit }]
  const [found] = await ledger(payload)
    .aggregate<{ page: TextGroup[]; all: { count: number }[] }>([
      ...matchingTexts(filter),
      { $group: group },
      { $facet: { page, all: [{ $count: 'count' }] } },
    ])
    .toArray()
  return { groups: found?.page ?? [], total: found?.all[0]?.count ?? 0 }
}

/** For each of these source hashes, the id of a text whose translation is current. */
export async function findTranslated(
  payload: Payload,
  target: Locale,
  hashes: string[],
): Promise<Map<string, string>> {
  if (hashes.length === 0) return new Map()
  const found = await ledger(payload)
    .aggregate<{ _id: string; id: string }>([
      { $match: { [`texts.seen.${otherLocale(target)}`]: { $in: hashes } } },
      ...matchingTexts({ target, status: 'current' }),
      { $match: { source: { $in: hashes } } },
      { $group: { _id: '$source', id: { $first: '$id' } } },
    ])
    .toArray()
  return new Map(found.map(({ _id, id }) => [_id, id]))
}

export async function countTexts(
  payload: Payload,
  target: Locale,
): Promise<{ kind: string; status: UnitStatus; count: number }[]> {
  const counts = await ledger(payload)
    .aggregate<{ _id: { kind: string; status: UnitStatus }; count: number }>([
      { $project: { kind: 1, status: `$texts.status.${target}` } },
      { $unwind: '$status' },
      { $group: { _id: { kind: '$kind', status: '$status' }, count: { $sum: 1 } } },
    ])
    .toArray()
  return counts.map(({ _id, count }) => ({ ..._id, count }))
}

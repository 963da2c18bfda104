import { DAY_MS } from '@vitrina/shared/platform/durations'
import type { Collection } from 'mongodb'
import type { Payload } from 'payload'
import { unflushed } from '../../../platform/database/driver'
import { isId, toId, type Stored } from '../../../platform/database/ids'

export interface StoredMissingPage {
  path: string
  visits: number
  lastSeenAt: Date
  /** It stays, so that its next visit doesn't bring it back. */
  dismissed?: true
}

const COMMONEST_KEPT = 400
/** Besides those, or a new path would be dropped before it could become common. */
const LATEST_KEPT = 100
const KEPT_FOR_MS = 30 * DAY_MS

const COMMONEST_FIRST = { visits: -1, lastSeenAt: -1 } as const

const missingPages = (payload: Payload): Collection<StoredMissingPage> =>
  unflushed(payload, 'missing-pages')

export async function createMissingPageIndexes(payload: Payload): Promise<void> {
  await missingPages(payload).createIndexes([
    { key: { path: 1 }, unique: true },
    { key: { lastSeenAt: 1 }, expireAfterSeconds: KEPT_FOR_MS / 1000 },
  ])
}

async function trim(pages: Collection<StoredMissingPage>): Promise<void> {
  const rarer = await pages.find({}, { sort: COMMONEST_FIRST, skip: COMMONEST_KEPT }).toArray()
  const stale = rarer.toSorted((a, b) => +b.lastSeenAt - +a.lastSeenAt).slice(LATEST_KEPT)
  if (stale.length > 0) await pages.deleteMany({ _id: { $in: stale.map(({ _id }) => _id) } })
}

export async function countVisits(
  payload: Payload,
  counts: [path: string, visits: number][],
): Promise<void> {
  if (counts.length === 0) return
  const lastSeenAt = new Date()
  await missingPages(payload).bulkWrite(
    counts.map(([path, visits]) => ({
      updateOne: {
        filter: { path },
        update: { $inc: { visits }, $set: { lastSeenAt } },
        upsert: true,
      },
    })),
  )
  await trim(missingPages(payload))
}

/** The commonest first. */
export function findMissingPages(payload: Payload): Promise<Stored<StoredMissingPage>[]> {
  return missingPages(payload)
    .find({ dismissed: { $exists: false } }, { sort: COMMONEST_FIRST })
    .toArray()
}

export async function dismissMissingPage(payload: Payload, id: string): Promise<void> {
  if (isId(id))
    await missingPages(payload).updateOne({ _id: toId(id) }, { $set: { dismissed: true } })
}

import { randomUUID } from 'node:crypto'
import type { Collection, Document, Filter } from 'mongodb'
import type { Stored } from './ids'

const LEASE_MS = 30_000
const RENEW_EVERY_MS = LEASE_MS / 6

// Taking a piece of work pushes its `waitUntil` ahead, which hides it from other processes. Its
// holder keeps pushing while it works; if it dies or stalls, the time passes and the work is due
// again. Every write names the holder, so one that wakes up late can't touch its successor's lease.

export interface Leased {
  waitUntil?: Date | null
  holder?: string | null
  /** Runs in a row that were begun and never ended, as when the work kills its process. */
  unfinishedRuns?: number
}

export interface Lease<Work extends Leased> {
  /** As it was before this run was counted. */
  work: Stored<Work>
  /** False once another holder has it. */
  renew: () => Promise<boolean>
  /** Keeps renewing until `run` ends. */
  during: <Result>(run: () => Promise<Result>) => Promise<Result>
  /** Makes the work due again at that time, or at once. */
  release: (waitUntil: Date | null, changes?: Partial<Work>) => Promise<void>
  remove: () => Promise<void>
}

export function fromNow(milliseconds: number): Date {
  return new Date(Date.now() + milliseconds)
}

async function renewing<Result>(
  renew: () => Promise<unknown>,
  run: () => Promise<Result>,
): Promise<Result> {
  let renewal: Promise<unknown> = Promise.resolve()
  // The lease outlasts several missed renewals.
  const timer = setInterval(() => (renewal = renew().catch(() => null)), RENEW_EVERY_MS)
  try {
    return await run()
  } finally {
    clearInterval(timer)
    await renewal
  }
}

/** Takes the first match, due or not, in one atomic update, so only one process gets it. */
export async function take<Work extends Leased>(
  collection: Collection,
  filter: Filter<Document>,
): Promise<Lease<Work> | null> {
  const holder = randomUUID()
  const work = await collection.findOneAndUpdate(
    filter,
    { $set: { waitUntil: fromNow(LEASE_MS), holder }, $inc: { unfinishedRuns: 1 } },
    { sort: { waitUntil: 1, _id: 1 } },
  )
  if (!work) return null

  const held = { _id: work._id, holder }
  async function set(fields: Document): Promise<boolean> {
    return (await collection.updateOne(held, { $set: fields })).matchedCount === 1
  }
  const renew = (): Promise<boolean> => set({ waitUntil: fromNow(LEASE_MS) })
  return {
    work: work as Stored<Work>,
    renew,
    during: (run) => renewing(renew, run),
    release: async (waitUntil, changes) =>
      void (await set({ ...changes, waitUntil, holder: null, unfinishedRuns: 0 })),
    remove: async () => void (await collection.deleteOne(held)),
  }
}

/** Takes a match that is due. Work that never waited goes first. */
export function claim<Work extends Leased>(
  collection: Collection,
  filter: Filter<Document>,
): Promise<Lease<Work> | null> {
  return take(collection, {
    ...filter,
    $or: [{ waitUntil: null }, { waitUntil: { $lte: new Date() } }],
  })
}

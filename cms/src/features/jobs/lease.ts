import type { Collection, Filter, WithId } from 'mongodb'

const LEASE_MS = 30_000
const RENEW_EVERY_MS = LEASE_MS / 6

// Taking a piece of work pushes its `waitUntil` ahead, which hides it from other processes. Its
// holder keeps pushing while it works; if it dies, the time passes and the work is due again.

export interface Leased {
  waitUntil?: Date | null
  taskSlug?: string
  input?: { id?: string }
  /** Runs in a row that were begun and never ended, as when the work kills its process. */
  unfinishedRuns?: number
  totalTried?: number
  error?: { message?: string; cancelled?: boolean }
}

export function fromNow(milliseconds: number): Date {
  return new Date(Date.now() + milliseconds)
}

/**
 * One atomic update, so only one process gets it. Work that never waited goes first. It is given
 * as it was before this run was counted.
 */
export function claim(
  collection: Collection<Leased>,
  filter: Filter<Leased>,
): Promise<WithId<Leased> | null> {
  return collection.findOneAndUpdate(
    { ...filter, $or: [{ waitUntil: null }, { waitUntil: { $lte: new Date() } }] },
    { $set: { waitUntil: fromNow(LEASE_MS) }, $inc: { unfinishedRuns: 1 } },
    { sort: { waitUntil: 1, _id: 1 } },
  )
}

export async function holding(
  collection: Collection<Leased>,
  { _id }: WithId<Leased>,
  work: () => Promise<unknown>,
): Promise<void> {
  let renewal: Promise<unknown> = Promise.resolve()
  const timer = setInterval(() => {
    renewal = collection
      .updateOne({ _id }, { $set: { waitUntil: fromNow(LEASE_MS) } })
      // The lease outlasts several missed renewals.
      .catch(() => null)
  }, RENEW_EVERY_MS)
  try {
    await work()
  } finally {
    clearInterval(timer)
    await renewal
  }
}

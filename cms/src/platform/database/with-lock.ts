import { setTimeout as sleep } from 'node:timers/promises'
import type { Db } from 'mongodb'
import { CommandRefusal } from '../process/command-events'
import { tidyingUp } from '../process/tidying-up'
import { claim, type Lease, type Leased } from './lease'
import { UPKEEP } from './upkeep'

const LOCK = { taskSlug: 'lock' }
const ASK_EVERY_MS = 250

export class LockLost extends CommandRefusal {}

/** Refuses to go on if the lock has passed to another process. Call it before each step that writes. */
export type ConfirmLock = () => Promise<void>

async function waitForLock(db: Db): Promise<Lease<Leased>> {
  const leases = db.collection(UPKEEP)
  await leases.createIndex({ taskSlug: 1 }, { unique: true, sparse: true })
  await leases.updateOne(LOCK, { $setOnInsert: { waitUntil: null } }, { upsert: true })
  for (;;) {
    const lease = await claim(leases, LOCK)
    if (lease) return lease
    await sleep(ASK_EVERY_MS)
  }
}

/** One start or restore at a time, on any machine. The lock of a process that died runs out. */
export async function withLock<Result>(
  db: Db,
  work: (confirmLock: ConfirmLock) => Promise<Result>,
): Promise<Result> {
  const lease = await waitForLock(db)
  async function confirmLock(): Promise<void> {
    if (await lease.renew()) return
    throw new LockLost(
      'This command stalled, and another start or restore has taken its place: let that one finish, then try again.',
    )
  }
  return tidyingUp(
    () => lease.during(() => work(confirmLock)),
    // Failing to give it back must not hide why the work failed.
    () => lease.release(null).catch(() => null),
  )
}

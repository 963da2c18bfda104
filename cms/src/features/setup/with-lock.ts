import { setTimeout as sleep } from 'node:timers/promises'
import type { Db } from 'mongodb'
import { tidyingUp } from '../../lib/tidying-up'
import { claim, holding, type Leased } from '../jobs/lease'
import { UPKEEP } from './upkeep'

const LOCK = { taskSlug: 'lock' }
const ASK_EVERY_MS = 250

/** One start or restore at a time, on any machine. The lock of a process that died runs out. */
export async function withLock<Result>(db: Db, work: () => Promise<Result>): Promise<Result> {
  const leases = db.collection<Leased>(UPKEEP)
  await leases.createIndex({ taskSlug: 1 }, { unique: true, sparse: true })
  await leases.updateOne(LOCK, { $setOnInsert: { waitUntil: null } }, { upsert: true })
  for (;;) {
    const lease = await claim(leases, LOCK)
    if (lease) {
      return tidyingUp(
        async () => {
          const result = work()
          await holding(leases, lease, () => result)
          return result
        },
        // Failing to give it back must not hide why the work failed.
        () => leases.updateOne(LOCK, { $set: { waitUntil: null } }).catch(() => null),
      )
    }
    await sleep(ASK_EVERY_MS)
  }
}

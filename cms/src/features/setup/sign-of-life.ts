import { setTimeout as sleep } from 'node:timers/promises'
import type { Db } from 'mongodb'
import { upkeep } from './upkeep'

export const SIGN_EVERY_SECONDS = 3
const SILENCE_MS = 3 * SIGN_EVERY_SECONDS * 1000
const SERVING = { _id: 'serving' }

export async function giveSignOfLife(db: Db): Promise<void> {
  await upkeep(db).updateOne(SERVING, { $currentDate: { at: true } }, { upsert: true })
}

/** Whether a server on any machine is using the database. Just after one stops, it takes seconds to tell. */
export async function isServing(db: Db): Promise<boolean> {
  const lastSign = async (): Promise<number> =>
    (await upkeep<{ at: Date }>(db).findOne(SERVING))?.at.getTime() ?? 0
  const first = await lastSign()
  for (;;) {
    // The database's clock, which is the one that dated the sign.
    const { localTime } = await db.command({ hello: 1 })
    if ((await lastSign()) !== first) return true
    if (localTime - first > SILENCE_MS) return false
    await sleep(250)
  }
}

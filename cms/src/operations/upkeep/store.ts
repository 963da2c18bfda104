import type { FindOptions } from 'mongodb'
import type { Database } from '../../platform/database/connection'
import { upkeep } from '../../platform/database/driver'
import { appliedMigrations } from '../../platform/database/payload-internals'

/** A note that stands from a restore's first change until its last. */
const RESTORING = { _id: 'restoring' }
const SERVING = { _id: 'serving' }
const DURABLY = { writeConcern: { w: 'majority', journal: true } } as const

export interface StoredState {
  /** The migrations' names. */
  applied: string[]
  isHalfRestored: boolean
}

export async function readStoredState(
  db: Database,
  options: FindOptions = {},
): Promise<StoredState> {
  const restoring = await upkeep(db).findOne(RESTORING, options)
  return { applied: await appliedMigrations(db, options), isHalfRestored: Boolean(restoring) }
}

export async function noteRestoreBegun(db: Database, file: string): Promise<void> {
  await upkeep(db).replaceOne(RESTORING, { file }, { upsert: true, ...DURABLY })
}

export async function noteRestoreEnded(db: Database): Promise<void> {
  await upkeep(db).deleteOne(RESTORING, DURABLY)
}

export async function giveSignOfLife(db: Database): Promise<void> {
  await upkeep(db).updateOne(SERVING, { $currentDate: { at: true } }, { upsert: true })
}

/** Both by the database's clock, in milliseconds. */
export async function readSignOfLife(db: Database): Promise<{ signedAt: number; now: number }> {
  const { localTime } = await db.command({ hello: 1 })
  const sign = await upkeep<{ at: Date }>(db).findOne(SERVING)
  return { signedAt: sign?.at.getTime() ?? 0, now: localTime.getTime() }
}

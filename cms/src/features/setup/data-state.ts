import { setTimeout as sleep } from 'node:timers/promises'
import type { ClientSession, Db } from 'mongodb'
import { CommandRefusal } from '../../lib/command-events'
import { migrations, type Migration } from '../../migrations/all'
import { upkeep } from './upkeep'

/** A note that stands from a restore's first change until its last. */
export const RESTORING = { _id: 'restoring' }

export interface DataState {
  applied: string[]
  pending: Migration[]
  isHalfRestored: boolean
}

export async function readDataState(
  db: Db,
  options: { session?: ClientSession; timeoutMS?: number } = {},
): Promise<DataState> {
  const restoring = await upkeep(db).findOne(RESTORING, options)
  const applied: string[] = await db.collection('payload-migrations').distinct('name', {}, options)
  const pending = migrations.filter(({ name }) => !applied.includes(name))
  return { applied, pending, isHalfRestored: Boolean(restoring) }
}

/** A migration that has changed the data, and that this build has never heard of. */
export function newerMigration(applied: string[]): string | undefined {
  return applied.find((name) => !migrations.some((known) => known.name === name))
}

export function refuseHalfRestored({ isHalfRestored }: DataState): void {
  if (!isHalfRestored) return
  throw new CommandRefusal(
    'A restore of this shop has not finished, so its data is incomplete: run vitrina restore again.',
  )
}

export function refuseNewer({ applied }: DataState): void {
  const newer = newerMigration(applied)
  if (!newer) return
  throw new CommandRefusal(
    `A newer Vitrina has upgraded this shop's data (${newer}): run that version, or restore the backup from before the upgrade.`,
  )
}

/** Whether the data is whole, and as this build expects it. */
export async function isReady(db: Db): Promise<boolean> {
  const { applied, pending, isHalfRestored } = await readDataState(db, { timeoutMS: 2000 })
  return pending.length === 0 && !newerMigration(applied) && !isHalfRestored
}

/** A new database needs no waiting for: it holds nothing that work could spoil. */
export async function untilReady(db: Db): Promise<void> {
  const { applied, isHalfRestored } = await readDataState(db)
  if (applied.length === 0 && !isHalfRestored) return
  while (!(await isReady(db))) await sleep(500, undefined, { ref: false })
}

import { setTimeout as sleep } from 'node:timers/promises'
import { migrations, type Migration } from '../../migrations/all'
import type { Database } from '../../platform/database/connection'
import { CommandRefusal } from '../../platform/process/command-events'
import { readSignOfLife, readStoredState, type StoredState } from './store'

export const SIGN_EVERY_SECONDS = 3
const SILENCE_MS = 3 * SIGN_EVERY_SECONDS * 1000

export function pendingMigrations({ applied }: StoredState): Migration[] {
  return migrations.filter(({ name }) => !applied.includes(name))
}

/** A migration that has changed the data, and that this build has never heard of. */
export function newerMigration(applied: string[]): string | undefined {
  return applied.find((name) => !migrations.some((known) => known.name === name))
}

export function refuseHalfRestored({ isHalfRestored }: StoredState): void {
  if (!isHalfRestored) return
  throw new CommandRefusal(
    'A restore of this shop has not finished, so its data is incomplete: run vitrina restore again.',
  )
}

export function refuseNewer({ applied }: StoredState): void {
  const newer = newerMigration(applied)
  if (!newer) return
  throw new CommandRefusal(
    `A newer Vitrina has upgraded this shop's data (${newer}): run that version, or restore the backup from before the upgrade.`,
  )
}

/** Whether the data is whole, and as this build expects it. */
export async function isReady(db: Database): Promise<boolean> {
  const state = await readStoredState(db, { timeoutMS: 2000 })
  return (
    pendingMigrations(state).length === 0 && !newerMigration(state.applied) && !state.isHalfRestored
  )
}

/** A new database needs no waiting for: it holds nothing that work could spoil. */
export async function untilReady(db: Database): Promise<void> {
  const { applied, isHalfRestored } = await readStoredState(db)
  if (applied.length === 0 && !isHalfRestored) return
  while (!(await isReady(db))) await sleep(500, undefined, { ref: false })
}

/** Whether a server on any machine is using the database. Just after one stops, it takes seconds to tell. */
export async function isServing(db: Database): Promise<boolean> {
  const first = await readSignOfLife(db)
  for (;;) {
    const { signedAt, now } = await readSignOfLife(db)
    if (signedAt !== first.signedAt) return true
    if (now - signedAt > SILENCE_MS) return false
    await sleep(250)
  }
}

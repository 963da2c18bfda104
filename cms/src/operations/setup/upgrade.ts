import { existsSync } from 'node:fs'
import type { PayloadRequest } from 'payload'
import { databaseOf } from '../../platform/database/connection'
import { recordMigration } from '../../platform/database/payload-internals'
import { inTransaction } from '../../platform/database/transaction'
import type { ConfirmLock } from '../../platform/database/with-lock'
import { CommandRefusal } from '../../platform/process/command-events'
import { backUp } from '../backups/back-up'
import { newBackupFile } from '../backups/backup-folder'
import type { ShopData } from '../backups/shop-data'
import { pendingMigrations, refuseHalfRestored, refuseNewer } from '../upkeep/data-state'
import { readStoredState } from '../upkeep/store'

/** The first copy is never replaced. Later ones share a name, or a failing start would fill the disk. */
async function fileBefore(migration: string, folder: string): Promise<string> {
  const first = await newBackupFile(folder, 'before-upgrade', migration)
  return existsSync(first) ? newBackupFile(folder, 'before-upgrade', `${migration}-again`) : first
}

/** Refuses data that this build must not touch, and backs up data that it is about to migrate. */
export async function guardUpgrade(shop: ShopData): Promise<void> {
  const state = await readStoredState(shop.db)
  refuseHalfRestored(state)
  refuseNewer(state)
  const [next] = pendingMigrations(state)
  if (!next || state.applied.length === 0) return
  try {
    await backUp(shop, await fileBefore(next.name, shop.backupDir))
  } catch (error) {
    throw new CommandRefusal(
      `The shop was not upgraded, because the backup that comes first failed (${String(error)}): mend that, or set BACKUP_DIR to another folder.`,
    )
  }
}

/** Each migration commits together with its record, so one that was cut short runs again whole. */
export async function runMigrations(req: PayloadRequest, confirmLock?: ConfirmLock): Promise<void> {
  for (const { name, up } of pendingMigrations(await readStoredState(databaseOf(req.payload)))) {
    await inTransaction(req, async (req) => {
      await up(req)
      await recordMigration(req, name)
      await confirmLock?.()
    })
  }
}

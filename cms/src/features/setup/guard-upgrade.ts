import { existsSync } from 'node:fs'
import { CommandRefusal } from '../../lib/command-events'
import { backUp } from '../backups/back-up'
import { newBackupFile } from '../backups/backup-folder'
import type { ShopData } from '../backups/shop-data'
import { readDataState, refuseHalfRestored, refuseNewer } from './data-state'

/** The first copy is never replaced. Later ones share a name, or a failing start would fill the disk. */
async function fileBefore(migration: string, folder: string): Promise<string> {
  const first = await newBackupFile(folder, 'before-upgrade', migration)
  return existsSync(first) ? newBackupFile(folder, 'before-upgrade', `${migration}-again`) : first
}

/** Refuses data that this build must not touch, and backs up data that it is about to migrate. */
export async function guardUpgrade(shop: ShopData): Promise<void> {
  const state = await readDataState(shop.db)
  refuseHalfRestored(state)
  refuseNewer(state)
  const [next] = state.pending
  if (!next || state.applied.length === 0) return
  try {
    await backUp(shop, await fileBefore(next.name, shop.backupDir))
  } catch (error) {
    throw new CommandRefusal(
      `The shop was not upgraded, because the backup that comes first failed (${String(error)}): mend that, or set BACKUP_DIR to another folder.`,
    )
  }
}

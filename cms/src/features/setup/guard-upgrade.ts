import { CommandRefusal } from '../../lib/command-events'
import { backUp } from '../backups/back-up'
import { newBackupFile } from '../backups/backup-folder'
import type { ShopData } from '../backups/shop-data'
import { readDataState, refuseHalfRestored, refuseNewer } from './data-state'

/** Refuses data that this build must not touch, and backs up data that it is about to migrate. */
export async function guardUpgrade(shop: ShopData): Promise<void> {
  const state = await readDataState(shop.db)
  refuseHalfRestored(state)
  refuseNewer(state)
  const [next] = state.pending
  if (!next || state.applied.length === 0) return
  try {
    // Named for the migration, so that one which fails at every restart doesn't fill the disk.
    await backUp(shop, await newBackupFile(shop.backupDir, 'before-upgrade', next.name))
  } catch (error) {
    throw new CommandRefusal(
      `The shop was not upgraded, because the backup that comes first failed (${String(error)}): mend that, or set BACKUP_DIR to another folder.`,
    )
  }
}

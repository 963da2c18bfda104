import type { RestoreChoices } from '@vitrina/shared/backups/restore-options'
import { CommandRefusal } from '../../lib/command-events'
import { readDataState } from '../setup/data-state'
import { isServing } from '../setup/sign-of-life'
import { backUp } from './back-up'
import { newBackupFile } from './backup-folder'
import { listCollections } from './shop-contents'
import type { ShopData } from './shop-data'

const PROBE = 'restore-probe'

async function hasDocuments({ db }: ShopData): Promise<boolean> {
  for (const { name } of await listCollections(db)) {
    if (await db.collection(name).findOne()) return true
  }
  return false
}

async function tryPictureStore({ pictures }: ShopData): Promise<void> {
  try {
    await pictures.write(PROBE, Buffer.from(PROBE))
    await pictures.remove(PROBE)
  } catch (error) {
    throw new CommandRefusal(
      `Pictures can't be stored (${String(error)}): check DATA_DIR, or the S3_ variables.`,
    )
  }
}

async function makeSafetyCopy(shop: ShopData): Promise<string> {
  try {
    return (await backUp(shop, await newBackupFile(shop.backupDir, 'before-restore'))).file
  } catch (error) {
    throw new CommandRefusal(
      `What is there now could not be backed up first (${String(error)}): mend that, or add --no-safety-copy.`,
    )
  }
}

/** Every reason not to restore, before anything is lost. Gives the backup of what will be replaced. */
export async function clearTheWay(
  shop: ShopData,
  choices: RestoreChoices,
): Promise<string | undefined> {
  if (await isServing(shop.db)) {
    throw new CommandRefusal(
      'A shop is running on this database: stop it, on every machine, first.',
    )
  }
  // What an unfinished restore left is no shop, and whatever it replaced was agreed to then.
  const isOccupied = !(await readDataState(shop.db)).isHalfRestored && (await hasDocuments(shop))
  if (isOccupied && !choices.force) {
    throw new CommandRefusal('There is a shop here already: add --force to replace all of it.')
  }
  await tryPictureStore(shop)
  return isOccupied && !choices['no-safety-copy'] ? makeSafetyCopy(shop) : undefined
}

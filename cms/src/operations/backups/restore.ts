import type { Restored } from '@vitrina/shared/operations/backup-views'
import type { RestoreChoices } from '@vitrina/shared/operations/restore-options'
import { countFactorsInUse } from '../../modules/people/store/second-factors'
import { deleteConnections, findConnections } from '../../platform/connections/store'
import { countJobs, deleteJobs } from '../../platform/database/payload-internals'
import { LockLost, withLock, type ConfirmLock } from '../../platform/database/with-lock'
import { CommandRefusal } from '../../platform/process/command-events'
import { forgetEveryDevice } from '../../platform/push/store'
import { writeWhole } from '../../platform/storage/write-whole'
import { isServing } from '../upkeep/data-state'
import { noteRestoreBegun, noteRestoreEnded, readStoredState } from '../upkeep/store'
import { backUp } from './back-up'
import { newBackupFile } from './backup-folder'
import { summarize } from './backup-format'
import { checkBackup, readBackup, type Contents } from './read-backup'
import { fingerprintOf, isSecretGenerated, type ShopData } from './shop-data'
import { hasDocuments, insertDocuments, listPictures, replaceCollections } from './store'

const PROBE = 'restore-probe'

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
async function clearTheWay(shop: ShopData, choices: RestoreChoices): Promise<string | undefined> {
  if (await isServing(shop.db)) {
    throw new CommandRefusal(
      'A shop is running on this database: stop it, on every machine, first.',
    )
  }
  // What an unfinished restore left is no shop, and whatever it replaced was agreed to then.
  const isOccupied =
    !(await readStoredState(shop.db)).isHalfRestored && (await hasDocuments(shop.db))
  if (isOccupied && !choices.force) {
    throw new CommandRefusal('There is a shop here already: add --force to replace all of it.')
  }
  await tryPictureStore(shop)
  return isOccupied && !choices['no-safety-copy'] ? makeSafetyCopy(shop) : undefined
}

type Options = RestoreChoices & { onPicture?: (done: number, total: number) => void }

async function replaceContents(
  { db, pictures }: ShopData,
  file: string,
  contents: Contents,
  { onPicture, confirmLock }: Options & { confirmLock: ConfirmLock },
): Promise<void> {
  const formerPictures = await listPictures(db)
  let done = 0
  for await (const piece of readBackup(file)) {
    await confirmLock()
    if (piece.kind === 'manifest') await replaceCollections(db, piece.manifest)
    if (piece.kind === 'documents') await insertDocuments(db, piece.collection, piece.documents)
    if (piece.kind === 'picture') {
      await pictures.write(piece.name, piece.bytes)
      onPicture?.(++done, contents.pictures.size)
    }
  }
  await confirmLock()
  const named = await listPictures(db)
  for (const name of formerPictures) if (!named.has(name)) await pictures.remove(name)
}

/** Gives whether the shop now has the secret that the backup was made with. */
async function adoptSecret(shop: ShopData, { secret, manifest }: Contents): Promise<boolean> {
  if (fingerprintOf(shop.secret) === manifest.secretFingerprint) return true
  if (!secret || !(await isSecretGenerated(shop))) return false
  await writeWhole(shop.secretFile, Buffer.from(secret))
  return true
}

export async function restore(shop: ShopData, file: string, options: Options): Promise<Restored> {
  const { db } = shop
  const contents = await checkBackup(file)
  return withLock(db, async (confirmLock) => {
    const safetyCopy = await clearTheWay(shop, options)
    await confirmLock()
    await noteRestoreBegun(db, file)
    await replaceContents(shop, file, contents, { ...options, confirmLock }).catch(
      (error: unknown) => {
        if (error instanceof LockLost) throw error
        throw new CommandRefusal(
          `The restore stopped part-way (${String(error)}), and the shop won't start until one finishes: mend that, and restore again.`,
        )
      },
    )
    const hasSameSecret = await adoptSecret(shop, contents)
    const queuedEmails = await countJobs(db, 'sendEmail')
    if (options['drop-emails']) await deleteJobs(db, 'sendEmail')
    const connections = (await findConnections(db)).map(({ _id }) => _id)
    if (options.disconnect) await Promise.all([deleteConnections(db), forgetEveryDevice(db)])
    const factors = await countFactorsInUse(db)
    await confirmLock()
    await noteRestoreEnded(db)
    return {
      ...summarize(contents.manifest, contents.pictures.size),
      safetyCopy,
      queuedEmails,
      unreadableFactors: hasSameSecret ? 0 : factors,
      connections,
      hasSameSecret,
    }
  })
}

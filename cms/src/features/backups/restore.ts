import type { Restored } from '@vitrina/shared/backups/backup-views'
import type { RestoreChoices } from '@vitrina/shared/backups/restore-options'
import type { Db } from 'mongodb'
import { CommandRefusal } from '../../lib/command-events'
import { writeWhole } from '../../lib/write-whole'
import { RESTORING } from '../setup/data-state'
import { upkeep } from '../setup/upkeep'
import { withLock } from '../setup/with-lock'
import type { Manifest } from './backup-format'
import { clearTheWay } from './clear-the-way'
import { checkBackup, readBackup, type Contents } from './read-backup'
import { listCollections, listPictures } from './shop-contents'
import type { ShopData } from './shop-data'
import { fingerprintOf, isSecretGenerated } from './shop-secret'
import { summarize } from './summarize'

type Options = RestoreChoices & { onPicture?: (done: number, total: number) => void }

const EMAILS = { taskSlug: 'sendEmail' }
const DURABLY = { writeConcern: { w: 'majority', journal: true } } as const

async function replaceCollections(db: Db, { collections }: Manifest): Promise<void> {
  await Promise.all((await listCollections(db)).map(({ name }) => db.dropCollection(name)))
  await Promise.all(
    collections.map(async ({ name, options, indexes }) => {
      await db.createCollection(name, options)
      await db.command({ createIndexes: name, indexes })
    }),
  )
}

async function replaceContents(
  { db, pictures }: ShopData,
  file: string,
  contents: Contents,
  { onPicture }: Options,
): Promise<void> {
  const formerPictures = await listPictures(db)
  let done = 0
  for await (const piece of readBackup(file)) {
    if (piece.kind === 'manifest') await replaceCollections(db, piece.manifest)
    if (piece.kind === 'documents')
      await db.collection(piece.collection).insertMany(piece.documents)
    if (piece.kind === 'picture') {
      await pictures.write(piece.name, piece.bytes)
      onPicture?.(++done, contents.pictures.size)
    }
  }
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
  return withLock(db, async () => {
    const safetyCopy = await clearTheWay(shop, options)
    await upkeep(db).replaceOne(RESTORING, { file }, { upsert: true, ...DURABLY })
    await replaceContents(shop, file, contents, options).catch((error: unknown) => {
      throw new CommandRefusal(
        `The restore stopped part-way (${String(error)}), and the shop won't start until one finishes: mend that, and restore again.`,
      )
    })
    const hasSameSecret = await adoptSecret(shop, contents)
    const jobs = db.collection('payload-jobs')
    const queuedEmails = await jobs.countDocuments(EMAILS)
    if (options['drop-emails']) await jobs.deleteMany(EMAILS)
    const factors = await db.collection('second-factors').countDocuments({ isOn: true })
    await upkeep(db).deleteOne(RESTORING, DURABLY)
    return {
      ...summarize(contents.manifest, contents.pictures.size),
      safetyCopy,
      queuedEmails,
      unreadableFactors: hasSameSecret ? 0 : factors,
    }
  })
}

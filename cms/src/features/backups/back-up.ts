import { stat, statfs } from 'node:fs/promises'
import path from 'node:path'
import type { BackupMade } from '@vitrina/shared/backups/backup-views'
import { MongoServerError, type ClientSession } from 'mongodb'
import { writeArchive, type Entry } from './archive'
import { PICTURES, SECRET } from './backup-format'
import { recordBackup } from './backup-record'
import { describeSnapshot, snapshotEntries } from './read-snapshot'
import { listPictures } from './shop-contents'
import type { ShopData } from './shop-data'
import { isSecretGenerated } from './shop-secret'
import { summarize } from './summarize'

interface Options {
  /** Gives up rather than leave the disk with less than this. */
  spareBytes?: number
  onPicture?: (done: number, total: number) => void
}

const ATTEMPTS = 3

/** The snapshot names a picture that has been deleted since. A later one won't. */
class PictureDeleted extends Error {}

function isOvertaken(error: unknown): boolean {
  return (
    error instanceof PictureDeleted ||
    (error instanceof MongoServerError && error.codeName === 'SnapshotUnavailable')
  )
}

async function* sparing(
  folder: string,
  spareBytes: number,
  entries: AsyncIterable<Entry>,
): AsyncGenerator<Entry> {
  for await (const entry of entries) {
    const { bavail, bsize } = await statfs(folder)
    if (bavail * bsize < spareBytes) throw new Error(`The disk of ${folder} is nearly full`)
    yield entry
  }
}

async function writeSnapshot(
  shop: ShopData,
  file: string,
  session: ClientSession,
  { spareBytes, onPicture }: Options,
): Promise<BackupMade> {
  const manifest = await describeSnapshot(shop, session)
  const names = [...(await listPictures(shop.db, session))]
  const missing: string[] = []

  async function* entries(): AsyncGenerator<Entry> {
    yield* snapshotEntries(shop.db, manifest, session)
    if (await isSecretGenerated(shop)) yield { name: SECRET, bytes: Buffer.from(shop.secret) }
    for (const [index, name] of names.entries()) {
      const bytes = await shop.pictures.read(name)
      if (bytes) yield { name: PICTURES + name, bytes: Buffer.from(bytes) }
      else missing.push(name)
      onPicture?.(index + 1, names.length)
    }
    // One that the shop itself lacks is reported, and is no reason to go without a backup.
    const namedNow = missing.length > 0 && (await listPictures(shop.db))
    if (namedNow && missing.some((name) => !namedNow.has(name))) {
      throw new PictureDeleted('Pictures were being deleted all the while')
    }
  }

  await writeArchive(
    file,
    spareBytes ? sparing(path.dirname(file), spareBytes, entries()) : entries(),
  )
  return {
    ...summarize(manifest, names.length - missing.length),
    file,
    bytes: (await stat(file)).size,
    missingPictures: missing.length,
  }
}

/** Writes the shop as it is at one moment. It takes no lock, so orders go on meanwhile. */
export async function backUp(
  shop: ShopData,
  file: string,
  options: Options = {},
): Promise<BackupMade> {
  for (let attempt = 1; ; attempt++) {
    try {
      const made = await shop.db.client.withSession({ snapshot: true }, (session) =>
        writeSnapshot(shop, file, session, options),
      )
      await recordBackup(shop.db, { last: made })
      return made
    } catch (error) {
      if (!isOvertaken(error) || attempt === ATTEMPTS) throw error
    }
  }
}

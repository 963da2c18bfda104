import { stat, statfs } from 'node:fs/promises'
import path from 'node:path'
import type { BackupMade } from '@vitrina/shared/operations/backup-views'
import { isSnapshotGone } from '../../platform/database/database-errors'
import { CommandRefusal } from '../../platform/process/command-events'
import { refuseHalfRestored } from '../upkeep/data-state'
import { writeArchive, type Entry } from './archive'
import {
  folderOf,
  FORMAT,
  FORMAT_VERSION,
  MANIFEST,
  PICTURES,
  SECRET,
  summarize,
  type Manifest,
} from './backup-format'
import { fingerprintOf, isSecretGenerated, type ShopData } from './shop-data'
import { listPictures, recordBackup, withSnapshot, writeExtendedJson, type Snapshot } from './store'

interface Options {
  /** Gives up rather than leave the disk with less than this. */
  spareBytes?: number
  onPicture?: (done: number, total: number) => void
}

const ATTEMPTS = 3

/** The snapshot names a picture that has been deleted since. A later one won't. */
class PictureDeleted extends Error {}

function isOvertaken(error: unknown): boolean {
  return error instanceof PictureDeleted || isSnapshotGone(error)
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

async function describeSnapshot(snapshot: Snapshot, secret: string): Promise<Manifest> {
  const createdAt = new Date().toISOString()
  // The first read fixes the snapshot's moment, so the list below lacks no collection of that moment.
  const state = await snapshot.readState()
  refuseHalfRestored(state)
  if (state.applied.length === 0) {
    throw new CommandRefusal('There is no shop to back up: check DATA_DIR or DATABASE_URI.')
  }
  return {
    format: FORMAT,
    version: FORMAT_VERSION,
    createdAt,
    migrations: state.applied,
    secretFingerprint: fingerprintOf(secret),
    collections: await snapshot.describeCollections(),
  }
}

async function* databaseEntries(snapshot: Snapshot, manifest: Manifest): AsyncGenerator<Entry> {
  yield { name: MANIFEST, bytes: Buffer.from(writeExtendedJson(manifest)) }
  for (const { name } of manifest.collections) {
    let part = 0
    for await (const bytes of snapshot.partsOf(name)) {
      yield { name: `${folderOf(name)}${String(++part).padStart(6, '0')}.bson`, bytes }
    }
  }
}

async function writeSnapshot(
  shop: ShopData,
  file: string,
  snapshot: Snapshot,
  { spareBytes, onPicture }: Options,
): Promise<BackupMade> {
  const manifest = await describeSnapshot(snapshot, shop.secret)
  const names = [...(await snapshot.listPictures())]
  const missing: string[] = []

  async function* entries(): AsyncGenerator<Entry> {
    yield* databaseEntries(snapshot, manifest)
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
      const made = await withSnapshot(shop.db, (snapshot) =>
        writeSnapshot(shop, file, snapshot, options),
      )
      await recordBackup(shop.db, { last: made })
      return made
    } catch (error) {
      if (!isOvertaken(error) || attempt === ATTEMPTS) throw error
    }
  }
}

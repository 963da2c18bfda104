import { BSON, type ClientSession, type Db } from 'mongodb'
import { CommandRefusal } from '../../lib/command-events'
import { readDataState, refuseHalfRestored } from '../setup/data-state'
import type { Entry } from './archive'
import { folderOf, FORMAT, FORMAT_VERSION, MANIFEST, type Manifest } from './backup-format'
import { listCollections } from './shop-contents'
import type { ShopData } from './shop-data'
import { fingerprintOf } from './shop-secret'

/** A tar entry states its size first, so a collection goes in parts of about this size. */
const PART_BYTES = 2 * 2 ** 20

export async function describeSnapshot(
  { db, secret }: ShopData,
  session: ClientSession,
): Promise<Manifest> {
  const createdAt = new Date().toISOString()
  // The first read fixes the session's moment, so the list below lacks no collection of that moment.
  const state = await readDataState(db, { session })
  refuseHalfRestored(state)
  if (state.applied.length === 0) {
    throw new CommandRefusal('There is no shop to back up: check DATA_DIR or DATABASE_URI.')
  }

  const collections: Manifest['collections'] = []
  for (const { name, options = {} } of await listCollections(db)) {
    const documents = await db.collection(name).countDocuments({}, { session })
    const indexes = await db.collection(name).listIndexes().toArray()
    collections.push({ name, documents, options, indexes })
  }
  return {
    format: FORMAT,
    version: FORMAT_VERSION,
    createdAt,
    migrations: state.applied,
    secretFingerprint: fingerprintOf(secret),
    collections,
  }
}

/** The documents go as the server sent them, so no type is lost and no time is spent parsing. */
async function* partsOf(db: Db, name: string, session: ClientSession): AsyncGenerator<Buffer> {
  let documents: Buffer[] = []
  let size = 0
  for await (const raw of db.collection(name).find<Buffer>({}, { session, raw: true })) {
    documents.push(raw)
    size += raw.length
    if (size < PART_BYTES) continue
    yield Buffer.concat(documents)
    documents = []
    size = 0
  }
  if (size > 0) yield Buffer.concat(documents)
}

export async function* snapshotEntries(
  db: Db,
  manifest: Manifest,
  session: ClientSession,
): AsyncGenerator<Entry> {
  yield { name: MANIFEST, bytes: Buffer.from(BSON.EJSON.stringify(manifest, undefined, 2)) }
  for (const { name } of manifest.collections) {
    let part = 0
    for await (const bytes of partsOf(db, name, session)) {
      yield { name: `${folderOf(name)}${String(++part).padStart(6, '0')}.bson`, bytes }
    }
  }
}

import type { BackupMade } from '@vitrina/shared/operations/backup-views'
import { BSON, type ClientSession, type CollectionInfo } from 'mongodb'
import type { StoredMedia } from '../../modules/catalog/store/media'
import type { Database } from '../../platform/database/connection'
import { inSnapshot, upkeep } from '../../platform/database/driver'
import { readStoredState, type StoredState } from '../upkeep/store'
import { isPlainName } from './archive'
import { isShopCollection, type Manifest } from './backup-format'
import type { DailyTurns } from './daily-schedule'

/** A tar entry states its size first, so a collection goes in parts of about this size. */
const PART_BYTES = 2 * 2 ** 20
/** Without these, a whole double would come back as an integer, and a small long too. */
const KEEP_TYPES = { promoteValues: false, bsonRegExp: true }

const BACKUPS = { _id: 'backups' }

export interface BackupRecord extends DailyTurns {
  /** Of any kind. */
  last?: BackupMade
  /** The latest daily one that lacked no picture. */
  wholeFile?: string
  /** Of the latest daily one. */
  failure?: { at: string; reason: string } | null
}

export async function readBackupRecord(db: Database): Promise<BackupRecord> {
  return (await upkeep<BackupRecord>(db).findOne(BACKUPS)) ?? {}
}

export async function recordBackup(db: Database, news: BackupRecord): Promise<void> {
  await upkeep<BackupRecord>(db).updateOne(BACKUPS, { $set: news }, { upsert: true })
}

export async function listCollections(db: Database): Promise<CollectionInfo[]> {
  const all = await db.listCollections({ type: 'collection' }, { nameOnly: false }).toArray()
  return all
    .filter(({ name }) => isShopCollection(name))
    .toSorted((a, b) => a.name.localeCompare(b.name))
}

/** The files that the database names: every picture, in every size. */
export async function listPictures(db: Database, session?: ClientSession): Promise<Set<string>> {
  const names = new Set<string>()
  for await (const media of db.collection<StoredMedia>('media').find({}, { session })) {
    for (const file of [media, ...Object.values(media.sizes ?? {})]) {
      if (file?.filename && isPlainName(file.filename)) names.add(file.filename)
    }
  }
  return names
}

export async function hasDocuments(db: Database): Promise<boolean> {
  for (const { name } of await listCollections(db)) {
    if (await db.collection(name).findOne()) return true
  }
  return false
}

/** The database as it was at the first of these reads. */
export interface Snapshot {
  readState: () => Promise<StoredState>
  describeCollections: () => Promise<Manifest['collections']>
  listPictures: () => Promise<Set<string>>
  partsOf: (collection: string) => AsyncGenerator<Buffer>
}

async function describeCollections(
  db: Database,
  session: ClientSession,
): Promise<Manifest['collections']> {
  const collections: Manifest['collections'] = []
  for (const { name, options = {} } of await listCollections(db)) {
    const documents = await db.collection(name).countDocuments({}, { session })
    const indexes = await db.collection(name).listIndexes().toArray()
    collections.push({ name, documents, options, indexes })
  }
  return collections
}

/** The documents go as the server sent them, so no type is lost and no time is spent parsing. */
async function* partsOf(
  db: Database,
  name: string,
  session: ClientSession,
): AsyncGenerator<Buffer> {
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

export function withSnapshot<Result>(
  db: Database,
  read: (snapshot: Snapshot) => Promise<Result>,
): Promise<Result> {
  return inSnapshot(db, (session) =>
    read({
      readState: () => readStoredState(db, { session }),
      describeCollections: () => describeCollections(db, session),
      listPictures: () => listPictures(db, session),
      partsOf: (collection) => partsOf(db, collection, session),
    }),
  )
}

/** The manifest is Extended JSON, since a collection's options and indexes hold BSON's types. */
export const writeExtendedJson = (value: unknown): string =>
  BSON.EJSON.stringify(value, undefined, 2)
export const readExtendedJson = (text: string): unknown => BSON.EJSON.parse(text)

export function readDocuments(bytes: Buffer): object[] {
  const documents: object[] = []
  for (let at = 0; at < bytes.length;) {
    const end = at + bytes.readInt32LE(at)
    documents.push(BSON.deserialize(bytes.subarray(at, end), KEEP_TYPES))
    at = end
  }
  return documents
}

export async function replaceCollections(db: Database, { collections }: Manifest): Promise<void> {
  await Promise.all((await listCollections(db)).map(({ name }) => db.dropCollection(name)))
  await Promise.all(
    collections.map(async ({ name, options, indexes }) => {
      await db.createCollection(name, options)
      await db.command({ createIndexes: name, indexes })
    }),
  )
}

export async function insertDocuments(
  db: Database,
  collection: string,
  documents: object[],
): Promise<void> {
  await db.collection(collection).insertMany(documents)
}

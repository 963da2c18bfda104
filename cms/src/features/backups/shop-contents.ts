import type { ClientSession, CollectionInfo, Db } from 'mongodb'
import type { StoredMedia } from '../../lib/stored'
import { isPlainName } from './archive'
import { isShopCollection } from './backup-format'

export async function listCollections(db: Db): Promise<CollectionInfo[]> {
  const all = await db.listCollections({ type: 'collection' }, { nameOnly: false }).toArray()
  return all
    .filter(({ name }) => isShopCollection(name))
    .toSorted((a, b) => a.name.localeCompare(b.name))
}

/** The files that the database names: every picture, in every size. */
export async function listPictures(db: Db, session?: ClientSession): Promise<Set<string>> {
  const names = new Set<string>()
  for await (const media of db.collection<StoredMedia>('media').find({}, { session })) {
    for (const file of [media, ...Object.values(media.sizes ?? {})]) {
      if (file?.filename && isPlainName(file.filename)) names.add(file.filename)
    }
  }
  return names
}

import type { Db, Document } from 'mongodb'

/** What MongoDB's profiler says of each query on a collection while the work runs. */
export async function queriesDuring(
  db: Db,
  collection: string,
  work: () => Promise<unknown>,
): Promise<Document[]> {
  const profile = db.collection('system.profile')
  await db.command({ profile: 2 })
  try {
    await work()
  } finally {
    await db.command({ profile: 0 })
  }
  const queries = await profile.find({ ns: `${db.databaseName}.${collection}` }).toArray()
  await profile.drop()
  return queries
}

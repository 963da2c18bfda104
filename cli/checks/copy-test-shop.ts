import { cpSync } from 'node:fs'
import path from 'node:path'
import { MongoClient } from 'mongodb'
import { startTestShop } from './start-test-shop'

const COPY = 'copy'

/**
 * A second shop with the same demo, on the same MongoDB. Tests change their shop's settings, so two
 * suites can run at once only with one each, and copying is far quicker than drawing the demo again.
 */
export async function copyTestShop(
  { DATABASE_URI = '', DATA_DIR = '', OWNER_PASSWORD }: NodeJS.ProcessEnv,
  dataDir: string,
): Promise<() => Promise<NodeJS.ProcessEnv>> {
  const client = new MongoClient(DATABASE_URI)
  try {
    for (const collection of await client.db().collections()) {
      await collection.aggregate([{ $out: { db: COPY, coll: collection.collectionName } }]).next()
    }
  } finally {
    await client.close()
  }
  cpSync(path.join(DATA_DIR, 'media'), path.join(dataDir, 'media'), { recursive: true })

  const uri = Object.assign(new URL(DATABASE_URI), { pathname: COPY }).href
  return () => startTestShop(dataDir, { DATABASE_URI: uri, OWNER_PASSWORD, DEMO: '0' })
}

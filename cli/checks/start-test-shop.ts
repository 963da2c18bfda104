import { randomBytes } from 'node:crypto'
import { appendFileSync, cpSync, mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { MongoClient } from 'mongodb'
import { CACHE, ROOT } from '../bootstrap/paths.js'
import { readSettings } from '../settings/read-settings'
import { systemEnvironment } from '../settings/system-environment'
import { startShop } from '../shop/start-shop'
import { startChild } from '../system/child'
import { freePort, LOOPBACK } from '../system/ports'
import { waitUntilReady } from '../system/run'

export const TEST_SHOP_LOG = path.join(CACHE, 'test-shop.log')
const COPY = 'copy'

/** Starts stand-ins for the outside services, and gives the variables that point a shop at them. */
async function startFakeProviders(shopUrl: string): Promise<NodeJS.ProcessEnv> {
  let printed = ''
  const child = startChild({
    name: 'The fake payment providers',
    command: [process.execPath, '--import=tsx', 'tests/support/fakes/main.ts', shopUrl],
    cwd: ROOT,
    env: systemEnvironment(),
    onLine: (line, stream) => stream === 'stdout' && (printed = line),
  })
  await waitUntilReady(child, async () => printed !== '')
  return Object.fromEntries(printed.split(' ').map((pair) => pair.split('=')))
}

/** Starts a shop with none of the user's settings, and gives the environment for its tests. */
export async function startTestShop(
  dataDir: string,
  variables: NodeJS.ProcessEnv = {},
): Promise<NodeJS.ProcessEnv> {
  const port = await freePort()
  const settings = readSettings({
    ...systemEnvironment(),
    ...(await startFakeProviders(`http://${LOOPBACK}:${port}`)),
    PORT: String(port),
    DATA_DIR: dataDir,
    DEMO: '1',
    RATE_LIMITS: 'off',
    OWNER_EMAIL: 'owner@example.com',
    OWNER_PASSWORD: randomBytes(12).toString('hex'),
    ...variables,
  })
  mkdirSync(CACHE, { recursive: true })
  if (!variables.DATABASE_URI) writeFileSync(TEST_SHOP_LOG, '')
  const { cms, servers } = await startShop(settings, {
    mode: 'production',
    log: (line) => appendFileSync(TEST_SHOP_LOG, `${line}\n`),
  })
  return {
    ...cms.env,
    SHOP_URL: settings.publicUrl,
    CMS_URL: servers.cms.url,
    SERVER_PIDS: [servers.cms.child.pid, servers.storefront.child.pid].join(),
  }
}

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

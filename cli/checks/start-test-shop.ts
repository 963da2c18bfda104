import { randomBytes } from 'node:crypto'
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { CACHE } from '../bootstrap/paths.js'
import { readSettings } from '../settings/read-settings'
import { systemEnvironment } from '../settings/system-environment'
import { startShop } from '../shop/start-shop'
import { freePort, LOOPBACK } from '../system/ports'
import { onShutdown } from '../system/shutdown'
import { startFakeProviders } from './start-fake-providers'

export const TEST_SHOP_LOG = path.join(CACHE, 'test-shop.log')

/** A folder that lasts as long as the command. */
export function makeScratch(): string {
  const scratch = mkdtempSync(path.join(tmpdir(), 'vitrina-test-'))
  onShutdown(() => rmSync(scratch, { recursive: true, force: true }))
  return scratch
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

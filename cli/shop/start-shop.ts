import { rmSync } from 'node:fs'
import { buildApps } from '../build/build-apps'
import { claimDataDir, openDataDir, writePrivately } from '../data-dir/data-dir'
import { getsDemo, markPrepared } from '../data-dir/first-start'
import { openDatabase } from '../database/open-database'
import type { Settings } from '../settings/read-settings'
import type { Child } from '../system/child'
import { Failure } from '../system/failure'
import type { Vitals } from '../system/hangs'
import { requireFreePort } from '../system/ports'
import { onShutdown } from '../system/shutdown'
import { describeCms, prepare, type Cms } from './cms-command'
import { startCmsServer, startStorefront, type Server, type ServerOptions } from './servers'
import { cmsVitals, localDatabaseVitals, storefrontVitals } from './signs-of-life'

export interface Shop {
  cms: Cms
  servers: { cms: Server; storefront: Server }
  processes: { child: Child; vitals: Vitals }[]
}

export async function startShop(settings: Settings, options: ServerOptions): Promise<Shop> {
  const data = openDataDir(settings.dataDir)
  const { holder } = await claimDataDir(data)
  if (holder) {
    throw new Failure(
      `Vitrina is already running on ${data.root} (process ${holder}): stop it, or give a second shop its own DATA_DIR and PORT.`,
    )
  }
  await requireFreePort(settings.port, settings.host)

  const database = await openDatabase(settings, data)
  const cms = describeCms(settings, data, database.uri)
  const demo = getsDemo(settings, data)

  async function buildAndStartCms(): Promise<Server> {
    if (options.mode === 'production') await buildApps()
    return startCmsServer(cms, options)
  }
  const [cmsServer] = await Promise.all([buildAndStartCms(), prepare(cms, { demo })])
  markPrepared(data)
  writePrivately(data.liveDatabaseUri, database.uri)
  onShutdown(() => rmSync(data.liveDatabaseUri, { force: true }))

  // The public port opens last, so that no visitor meets a half-prepared shop.
  const storefront = await startStorefront(settings, { ...cms, url: cmsServer.url }, options)
  return {
    cms,
    servers: { cms: cmsServer, storefront },
    processes: [
      ...(database.server
        ? [{ child: database.server, vitals: localDatabaseVitals(database.uri) }]
        : []),
      { child: cmsServer.child, vitals: cmsVitals(cmsServer.url, database.uri) },
      { child: storefront.child, vitals: storefrontVitals(storefront.url) },
    ],
  }
}

import { existsSync } from 'node:fs'
import { readIfPresent } from '../bootstrap/fingerprint.js'
import { claimDataDir, describeDataDir, openDataDir } from '../data-dir/data-dir'
import { checkDatabase } from '../database/check-database'
import { openDatabase } from '../database/open-database'
import type { Settings } from '../settings/read-settings'
import { Failure } from '../system/failure'
import { report } from '../system/progress'
import { describeCms, prepare, type Cms } from './cms-command'

export function hasShop({ databaseUri, dataDir }: Settings): boolean {
  return Boolean(databaseUri) || existsSync(describeDataDir(dataDir).database)
}

/** For commands that would otherwise make a new shop in the wrong folder, and report success. */
export function requireShop(settings: Settings): Settings {
  if (hasShop(settings)) return settings
  throw new Failure(`There is no shop in ${settings.dataDir}: check DATA_DIR or DATABASE_URI.`)
}

/**
 * For commands that work on a shop's data: joins the running shop's database, or else starts it
 * and, unless it is wanted `asItIs`, brings it up to date.
 */
export async function reachCms(settings: Settings, { asItIs = false } = {}): Promise<Cms> {
  const data = openDataDir(settings.dataDir)
  for (let attempt = 0; ; attempt++) {
    const { holder } = await claimDataDir(data, attempt === 0 ? 0 : 1000)
    if (!holder) break
    const liveUri = readIfPresent(data.liveDatabaseUri)
    if (liveUri) {
      const uri = settings.databaseUri ? await checkDatabase(settings.databaseUri) : liveUri
      return describeCms(settings, data, uri)
    }
    if (attempt === 0) report(`Waiting for another Vitrina (process ${holder})…`)
  }
  const cms = describeCms(settings, data, (await openDatabase(settings, data)).uri)
  if (!asItIs) await prepare(cms, { demo: false })
  return cms
}

import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { startTestShop } from '../../cli/checks/start-test-shop'
import { stopAllChildren } from '../../cli/system/child'

/** One demo shop with fake providers, for the whole run. */
export default async function setup(): Promise<() => Promise<void>> {
  const dataDir = mkdtempSync(path.join(tmpdir(), 'vitrina-'))
  Object.assign(process.env, await startTestShop(dataDir))
  return async () => {
    await stopAllChildren()
    rmSync(dataDir, { recursive: true, force: true })
  }
}

import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import path from 'node:path'
import { ROOT } from '../../cli/bootstrap/paths.js'
import { findMongod } from '../../cli/database/find-mongod'
import { VARIABLES } from '../../cli/settings/variables'
import { startChild, type Child } from '../../cli/system/child'
import { childFailure } from '../../cli/system/run'
import { waitUntil } from '../../cli/system/wait-until'
import { terminalEnvironment } from '../support/terminal'

/** The first release. */
export const RELEASE = '23d1c7c'

/** Blank, since the checkout's own .env would fill those that are absent. */
const UNSET = Object.fromEntries(Object.keys(VARIABLES).map((name) => [name, '']))

export function hasRelease(): boolean {
  return spawnSync('git', ['cat-file', '-e', `${RELEASE}^{commit}`], { cwd: ROOT }).status === 0
}

export function checkOutRelease(folder: string): void {
  mkdirSync(folder, { recursive: true })
  const input = execFileSync('git', ['archive', RELEASE], { cwd: ROOT, maxBuffer: 2 ** 28 })
  execFileSync('tar', ['-x', '-C', folder], { input })
}

/** `npm start` in a checkout. Every version gets this one's MongoDB, which saves a download. */
export async function start(checkout: string, variables: NodeJS.ProcessEnv): Promise<Child> {
  const PATH = [process.env.PATH, path.dirname(await findMongod())].join(path.delimiter)
  const shop = startChild({
    name: 'The shop',
    command: [process.execPath, 'cli/vitrina.js', 'start'],
    cwd: checkout,
    env: { ...terminalEnvironment(), ...UNSET, PATH, ...variables },
  })
  const isReady = (): boolean => shop.lastLines(20).includes('Vitrina is ready')
  await waitUntil(() => shop.hasEnded() || isReady(), 15 * 60_000)
  if (!isReady()) throw childFailure(shop, 'did not start')
  return shop
}

import { spawnSync } from 'node:child_process'
import { existsSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { fingerprint, readIfPresent } from './fingerprint.js'
import { withLock } from './lock.js'
import { CACHE, ROOT } from './paths.js'

const PNPM = 'pnpm@10.34.10'
const PACKAGES = ['.', 'cli', 'cms', 'shared', 'storefront', 'tests']
const STAMP = path.join(ROOT, 'node_modules', '.vitrina-installed')

/** @returns {string} */
function wantedStamp() {
  const manifests = PACKAGES.map((folder) => `${folder}/package.json`)
  const files = ['pnpm-lock.yaml', 'pnpm-workspace.yaml', ...manifests]
  return `${process.platform}-${process.arch}-${fingerprint(ROOT, files)}`
}

/** @returns {boolean} */
function isInstalled() {
  const present = PACKAGES.every((folder) => existsSync(path.join(ROOT, folder, 'node_modules')))
  return present && readIfPresent(STAMP) === wantedStamp()
}

/** @returns {boolean} */
function install() {
  console.error('Installing packages…')
  const options = [
    '--frozen-lockfile',
    '--prod=false',
    '--config.confirm-modules-purge=false',
    '--config.update-notifier=false',
  ]
  // Progress goes to stderr, because a command's own output may be JSON.
  const { status } = spawnSync('npx', ['--yes', PNPM, 'install', ...options], {
    cwd: ROOT,
    stdio: ['ignore', 2, 2],
  })
  if (status === 0) writeFileSync(STAMP, wantedStamp())
  return status === 0
}

/**
 * Installs the workspace unless it is current, and says whether it now is.
 * @returns {Promise<boolean>}
 */
export async function installPackages() {
  if (isInstalled()) return true
  return withLock(path.join(CACHE, 'locks', 'packages'), async () => isInstalled() || install())
}

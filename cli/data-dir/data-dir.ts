import { randomBytes } from 'node:crypto'
import { accessSync, constants, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { readIfPresent } from '../bootstrap/fingerprint.js'
import { tryLock } from '../bootstrap/lock.js'
import { Failure } from '../system/failure'
import { onShutdown } from '../system/shutdown'
import { stopOrphans } from '../system/stop-orphans'

const LAYOUT = {
  root: '.',
  database: 'mongodb',
  databaseLog: 'mongodb.log',
  secret: 'secret',
  lock: 'run/lock',
  children: 'run/children',
  databasePort: 'run/mongodb-port',
  /** Present while a shop is serving, for commands that work beside it. */
  liveDatabaseUri: 'run/database-uri',
  unprepared: 'run/unprepared',
  unseenOwner: 'run/unseen-owner.json',
}

/** The full path of everything that the commands keep in DATA_DIR. */
export type DataDir = typeof LAYOUT

// Long enough for a shop that was just told to stop.
const LOCK_PATIENCE_MS = 4000

export function describeDataDir(root: string): DataDir {
  const paths = Object.entries(LAYOUT).map(([name, file]) => [name, path.join(root, file)])
  return { ...LAYOUT, ...Object.fromEntries(paths) }
}

export function openDataDir(root: string): DataDir {
  try {
    mkdirSync(root, { recursive: true, mode: 0o700 })
    mkdirSync(path.join(root, 'run'), { recursive: true })
    accessSync(root, constants.W_OK)
  } catch {
    throw new Failure(`${root} is not a folder that can be written to: set DATA_DIR to one.`)
  }
  return describeDataDir(root)
}

/** Takes the folder for this process and clears up after a kill, or gives the process that has it. */
export async function claimDataDir(
  data: DataDir,
  patienceMs = LOCK_PATIENCE_MS,
): Promise<{ holder?: number }> {
  const attempt = await tryLock(data.lock, patienceMs)
  if ('holder' in attempt) return attempt
  onShutdown(attempt.release)
  rmSync(data.liveDatabaseUri, { force: true })
  await stopOrphans(data.children)
  return {}
}

/** Whole or not at all, and for this user's eyes only. */
export function writePrivately(file: string, content: string): void {
  writeFileSync(`${file}.part`, content, { mode: 0o600, flush: true })
  renameSync(`${file}.part`, file)
}

export function readOrCreateSecret(data: DataDir): string {
  const existing = readIfPresent(data.secret)?.trim()
  if (existing) return existing
  const secret = randomBytes(32).toString('hex')
  writePrivately(data.secret, secret)
  return secret
}

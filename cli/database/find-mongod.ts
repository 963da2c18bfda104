import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { readIfPresent } from '../bootstrap/fingerprint.js'
import { withLock } from '../bootstrap/lock.js'
import { CACHE } from '../bootstrap/paths.js'
import { describeError, Failure } from '../system/failure'
import { findProgram, isProgram } from '../system/find-program'
import { report } from '../system/progress'
import { isStopping } from '../system/shutdown'
import { INSTALLERS, type Installer } from './installers'

interface Places {
  cache?: string
  searchPath?: string
  installers?: Installer[]
}

const FOLDER = 'mongodb'
// Written last, so that an interrupted installation is never taken for a whole one.
const POINTER = 'mongod-path'

/** A copy set up earlier, else `mongod` on PATH. */
export function findInstalledMongod({ cache = CACHE, searchPath }: Places = {}):
  string | undefined {
  const saved = readIfPresent(path.join(cache, POINTER))
  const earlier = saved && path.join(cache, FOLDER, saved)
  return earlier && isProgram(earlier) ? earlier : findProgram(['mongod'], searchPath)
}

/** One that is installed, else a new copy from the first installer that can. */
export async function findMongod(places: Places = {}): Promise<string> {
  const { cache = CACHE, installers = INSTALLERS } = places
  const folder = path.join(cache, FOLDER)

  async function install(): Promise<string> {
    for (const installer of installers) {
      if (isStopping()) break
      rmSync(folder, { recursive: true, force: true })
      mkdirSync(cache, { recursive: true })
      const mongod = await installer(folder).catch((error) => report(describeError(error)))
      if (mongod) {
        writeFileSync(path.join(cache, POINTER), path.relative(folder, mongod))
        return mongod
      }
    }
    throw new Failure(
      'MongoDB could not be installed: put mongod 8 or micromamba on PATH, or set DATABASE_URI to a replica set.',
    )
  }

  return (
    findInstalledMongod(places) ??
    withLock(
      path.join(cache, 'locks', 'mongodb'),
      async () => findInstalledMongod(places) ?? install(),
    )
  )
}

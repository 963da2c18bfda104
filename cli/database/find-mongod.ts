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

/** A copy set up earlier, else `mongod` on PATH, else a new copy from the first installer that can. */
export async function findMongod(places: Places = {}): Promise<string> {
  const { cache = CACHE, searchPath, installers = INSTALLERS } = places
  const folder = path.join(cache, 'mongodb')
  // Written last, so that an interrupted installation is never taken for a whole one.
  const pointer = path.join(cache, 'mongod-path')

  function earlierCopy(): string | undefined {
    const saved = readIfPresent(pointer)
    const mongod = saved && path.join(folder, saved)
    return mongod && isProgram(mongod) ? mongod : undefined
  }

  async function install(): Promise<string> {
    for (const installer of installers) {
      if (isStopping()) break
      rmSync(folder, { recursive: true, force: true })
      mkdirSync(cache, { recursive: true })
      const mongod = await installer(folder).catch((error) => report(describeError(error)))
      if (mongod) {
        writeFileSync(pointer, path.relative(folder, mongod))
        return mongod
      }
    }
    throw new Failure(
      'MongoDB could not be installed: put mongod 8 or micromamba on PATH, or set DATABASE_URI to a replica set.',
    )
  }

  return (
    earlierCopy() ??
    findProgram(['mongod'], searchPath) ??
    withLock(path.join(cache, 'locks', 'mongodb'), async () => earlierCopy() ?? install())
  )
}

import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { readIfPresent } from '../bootstrap/fingerprint.js'
import { withLock } from '../bootstrap/lock.js'
import { CACHE, ROOT } from '../bootstrap/paths.js'
import { describeError, Failure } from '../system/failure'
import { findProgram, isProgram } from '../system/find-program'
import { report, step } from '../system/progress'
import { run } from '../system/run'
import { isStopping } from '../system/shutdown'

/** Installs MongoDB in a folder and gives mongod's path, or nothing if this way isn't available. */
type Installer = (folder: string) => Promise<string | undefined>

interface Places {
  cache?: string
  searchPath?: string
  installers?: Installer[]
}

const VERSION = '8.0'
const FOLDER = 'mongodb'
// Written last, so that an interrupted installation is never taken for a whole one.
const POINTER = 'mongod-path'

async function fromCondaForge(folder: string): Promise<string | undefined> {
  const conda = findProgram(['micromamba', 'mamba', 'conda'])
  if (!conda) return undefined
  const source = ['--override-channels', '--channel', 'conda-forge', `mongodb=${VERSION}`]
  await step(`Installing MongoDB ${VERSION} from conda-forge`, () =>
    run({
      name: path.basename(conda),
      command: [conda, 'create', '--yes', '--prefix', folder, ...source],
      cwd: ROOT,
      env: process.env,
    }),
  )
  return path.join(folder, 'bin', 'mongod')
}

async function fromOfficialDownload(folder: string): Promise<string> {
  const { downloadMongoDb } = await import('@mongodb-js/mongodb-downloader')
  const programs = await step(`Downloading MongoDB ${VERSION}`, () =>
    downloadMongoDb({ directory: folder, version: `${VERSION}.x`, useLockfile: false }),
  ).catch((error: Error) => {
    throw new Failure(`The download failed: ${error.message}`)
  })
  return path.join(programs, 'mongod')
}

const INSTALLERS: Installer[] = [fromCondaForge, fromOfficialDownload]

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

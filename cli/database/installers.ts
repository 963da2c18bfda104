import path from 'node:path'
import { ROOT } from '../bootstrap/paths.js'
import { Failure } from '../system/failure'
import { findProgram } from '../system/find-program'
import { step } from '../system/progress'
import { run } from '../system/run'

const VERSION = '8.0'

/** Installs MongoDB in a folder and gives mongod's path, or nothing if this way isn't available. */
export type Installer = (folder: string) => Promise<string | undefined>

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

export const INSTALLERS: Installer[] = [fromCondaForge, fromOfficialDownload]

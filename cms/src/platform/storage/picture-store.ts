import { existsSync } from 'node:fs'
import { mkdir, readFile, rm } from 'node:fs/promises'
import path from 'node:path'
import type { Plugin } from 'payload'
import { environment } from '../process/environment'
import { writeWhole } from './write-whole'

/** The pictures' files, wherever they are kept, for work that goes around Payload. */
export interface PictureStore {
  /** Undefined if there is no such file. */
  read: (name: string) => Promise<Uint8Array | undefined>
  write: (name: string, bytes: Uint8Array) => Promise<void>
  remove: (name: string) => Promise<void>
}

export function folderStore(folder: string): PictureStore {
  const fileOf = (name: string): string => path.join(/* turbopackIgnore: true */ folder, name)
  return {
    read: (name) =>
      readFile(fileOf(name)).catch((error: NodeJS.ErrnoException) => {
        if (error.code !== 'ENOENT') throw error
        return undefined
      }),
    async write(name, bytes) {
      await mkdir(folder, { recursive: true })
      await writeWhole(fileOf(name), bytes)
    },
    remove: (name) => rm(fileOf(name), { force: true }),
  }
}

export async function openPictureStore(): Promise<PictureStore> {
  if (!environment.s3.bucket) return folderStore(environment.mediaDir)
  return (await import('./bucket')).bucketStore()
}

/** Amazon's client is large, so a shop that keeps its pictures on disk never loads it. */
export const bucketStorage: Plugin = async (config) =>
  environment.s3.bucket ? (await import('./store-in-bucket')).storeInBucket(config) : config

/** An upload handler. Without it, Payload answers 500 for a file that was deleted or never existed. */
export function refuseMissingFile(
  _req: unknown,
  { params }: { params: { filename: string } },
): Response | undefined {
  const file = path.join(
    /* turbopackIgnore: true */ environment.mediaDir,
    path.basename(params.filename),
  )
  return existsSync(file) ? undefined : new Response(null, { status: 404 })
}

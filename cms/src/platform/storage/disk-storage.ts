import { mkdir, rm, statfs, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { isRecord } from '@vitrina/shared/platform/is-record'
import { REFUSAL_STATUSES } from '@vitrina/shared/platform/refusal'
import type {
  CollectionAfterChangeHook,
  CollectionAfterErrorHook,
  CollectionBeforeOperationHook,
  CollectionConfig,
  Plugin,
} from 'payload'
import type { Media } from '../../payload-types'
import { say } from '../http/language'
import { Refusal } from '../http/refusal'
import { environment } from '../process/environment'

/** Pictures never take a disk's last bytes, which a database on it needs in order to sell. */
const RESERVE = { share: 0.05, atMostBytes: 256 * 2 ** 20 }

function isDiskFull(error: unknown): boolean {
  return isRecord(error) && (error.code === 'ENOSPC' || error.code === 'EDQUOT')
}

async function hasRoomFor(folder: string, bytes: number): Promise<boolean> {
  await mkdir(folder, { recursive: true })
  const { bavail, blocks, bsize } = await statfs(folder)
  return bavail * bsize >= bytes + Math.min(blocks * bsize * RESERVE.share, RESERVE.atMostBytes)
}

/** Writes every file through to the disk, or leaves none of them. */
async function writeAllOrNone(folder: string, files: Map<string, Buffer>): Promise<void> {
  const targets = [...files].map(([name, data]) => ({
    file: path.join(/* turbopackIgnore: true */ folder, name),
    data,
  }))
  const writes = await Promise.allSettled(
    targets.map(({ file, data }) => writeFile(file, data, { flush: true })),
  )
  const failed = writes.find((write) => write.status === 'rejected')
  if (!failed) return
  await Promise.all(targets.map(({ file }) => rm(file, { force: true })))
  throw failed.reason
}

function refuseFullDisk(error: unknown): never {
  throw isDiskFull(error) ? new Refusal('disk_full') : error
}

/** Asked first, because Payload deletes a picture's old files before its new ones are written. */
const requireRoom: CollectionBeforeOperationHook = async ({ operation, req: { file } }) => {
  if (!file || (operation !== 'create' && operation !== 'update')) return
  const hasRoom = await hasRoomFor(environment.mediaDir, file.size).catch(refuseFullDisk)
  if (!hasRoom) throw new Refusal('disk_full')
}

/** Inside the save's transaction, so that a failure takes the record with it. */
const writeFiles: CollectionAfterChangeHook<Media> = async ({ data, req }) => {
  if (!req.file || !data.filename) return
  const files = new Map([[data.filename, req.file.data]])
  for (const [size, copy] of Object.entries(data.sizes ?? {})) {
    const bytes = req.payloadUploadSizes?.[size]
    if (bytes && copy.filename) files.set(copy.filename, bytes)
  }
  await writeAllOrNone(environment.mediaDir, files).catch(refuseFullDisk)
}

/** The CMS's own screens read `errors`, and the staff's read `error`. */
const explainFullDisk: CollectionAfterErrorHook = ({ error, req }) => {
  if (!(error instanceof Refusal) || error.code !== 'disk_full') return undefined
  const message = say(req, 'refusal.disk_full')
  const response = { errors: [{ message }], error: { code: error.code, message } }
  return { status: REFUSAL_STATUSES.disk_full, response }
}

function keptOnDisk(collection: CollectionConfig): CollectionConfig {
  const { upload, hooks = {} } = collection
  if (typeof upload !== 'object' || upload.disableLocalStorage) return collection
  return {
    ...collection,
    upload: { ...upload, disableLocalStorage: true },
    hooks: {
      ...hooks,
      beforeOperation: [...(hooks.beforeOperation ?? []), requireRoom],
      afterChange: [writeFiles, ...(hooks.afterChange ?? [])],
      afterError: [...(hooks.afterError ?? []), explainFullDisk],
    },
  }
}

/**
 * Writes the pictures that no earlier plugin stores elsewhere. On a full disk Payload's own
 * writing leaves half-written files behind, and blames the upload.
 */
export const diskStorage: Plugin = (config) => ({
  ...config,
  collections: config.collections?.map(keptOnDisk),
})

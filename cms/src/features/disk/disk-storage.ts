import { REFUSAL_STATUSES } from '@vitrina/shared/refusals/refusal'
import type {
  CollectionAfterChangeHook,
  CollectionAfterErrorHook,
  CollectionBeforeOperationHook,
  CollectionConfig,
  Plugin,
} from 'payload'
import { environment } from '../../lib/environment'
import { say } from '../../lib/language'
import { Refusal } from '../../lib/refusal'
import type { Media } from '../../payload-types'
import { hasRoomFor, isDiskFull, writeAllOrNone } from './disk-space'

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

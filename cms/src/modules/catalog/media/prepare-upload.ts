import { randomBytes } from 'node:crypto'
import path from 'node:path'
import { can } from '@vitrina/shared/people/roles'
import { MAX_UPLOAD_BYTES } from '@vitrina/shared/platform/picture'
import { slugify } from '@vitrina/shared/platform/slugify'
import convertHeic from 'heic-convert'
import {
  APIError,
  Forbidden,
  MissingFile,
  type CollectionAfterErrorHook,
  type CollectionBeforeOperationHook,
} from 'payload'
import sharp from 'sharp'
import { say } from '../../../platform/http/language'
import { LONGEST_SIDE } from './image-sizes'

/** SVG is left out because it can carry scripts. */
const PHOTO_FORMATS = ['jpeg', 'png', 'webp', 'gif', 'heif', 'tiff']

async function decodable(bytes: Buffer): Promise<Buffer | null> {
  const { format, compression } = await sharp(bytes).metadata()
  if (!PHOTO_FORMATS.includes(format)) return null
  // sharp reads a HEIC's header, but ships no decoder for its pixels.
  if (compression !== 'hevc') return bytes
  return Buffer.from(await convertHeic({ buffer: bytes, format: 'JPEG', quality: 0.95 }))
}

/** An upright PNG without metadata, such as where it was taken. Null when it isn't a photo. */
async function cleanPhoto(bytes: Buffer): Promise<Buffer | null> {
  try {
    const photo = await decodable(bytes)
    if (!photo) return null
    return await sharp(photo, { failOn: 'error' })
      .autoOrient()
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: 'white' })
      .png({ compressionLevel: 1 })
      .toBuffer()
  } catch {
    return null
  }
}

/** No name is used twice, so browsers may keep a picture for ever. */
function uniqueName(original: string): string {
  const stem = slugify(path.parse(original).name)
    .replace(/[^a-z0-9-]/g, '')
    .slice(0, 60)
  return `${stem || 'foto'}-${randomBytes(4).toString('hex')}.png`
}

export const prepareUpload: CollectionBeforeOperationHook = async ({
  operation,
  overrideAccess,
  req,
}) => {
  if (operation !== 'create' && operation !== 'update') return
  const { file } = req
  if (!file && operation === 'update' && !req.query.uploadEdits) return

  // This runs before access rules, and Payload deletes the old files before any later hook.
  if (!overrideAccess && !can(req.user, 'media')) throw new Forbidden(req.t)
  delete req.query.uploadEdits
  if (!file && operation === 'create') throw new MissingFile(req.t)
  if (!file) return

  const data = await cleanPhoto(file.data)
  if (!data) throw new APIError(say(req, 'validation.notAnImage', { name: file.name }), 400)
  req.file = { data, name: uniqueName(file.name), mimetype: 'image/png', size: data.length }
}

/** Payload's own message is English, and names no limit. */
export const explainOversizedUpload: CollectionAfterErrorHook = ({ error, req }) => {
  if (!(error instanceof APIError) || error.status !== 413) return undefined
  const message = say(req, 'validation.imageTooLarge', { megabytes: MAX_UPLOAD_BYTES / 2 ** 20 })
  return { response: { errors: [{ message }] } }
}

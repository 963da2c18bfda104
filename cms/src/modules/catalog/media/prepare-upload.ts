import { randomBytes } from 'node:crypto'
import path from 'node:path'
import { BRAND_MARKS } from '@vitrina/shared/content/brand'
import { can } from '@vitrina/shared/people/roles'
import { slugify } from '@vitrina/shared/platform/slugify'
import { APIError, Forbidden, MissingFile, type CollectionBeforeOperationHook } from 'payload'
import sharp from 'sharp'
import { say } from '../../../platform/http/language'
import { cleanPhoto } from './clean-photo'
import { TooManyPixels } from './upload-refusals'

/** No name is used twice, so browsers may keep a picture for ever. */
function uniqueName(original: string): string {
  const stem = slugify(path.parse(original).name)
    .replace(/[^a-z0-9-]/g, '')
    .slice(0, 60)
  return `${stem || 'foto'}-${randomBytes(4).toString('hex')}.png`
}

/** Payload clones its sharp for each size, which copies any memory that is not shared. */
function shared(bytes: Buffer): Buffer {
  const copy = Buffer.from(new SharedArrayBuffer(bytes.length))
  bytes.copy(copy)
  return copy
}

/** A logo often comes in the middle of an empty square, and would be tiny in the header. */
async function withoutMargins(png: Buffer): Promise<Buffer> {
  const { isOpaque } = await sharp(png).stats()
  const background = isOpaque ? 'white' : 'transparent'
  return sharp(png).trim({ background }).png({ compressionLevel: 1 }).toBuffer()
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

  const mark = BRAND_MARKS.find((name) => name === req.query.as)
  const photo = await cleanPhoto(file.data, Boolean(mark))
  if (!photo) throw new APIError(say(req, 'validation.notAnImage', { name: file.name }), 400)
  if ('excess' in photo) throw new TooManyPixels(req, file.name, photo.excess)
  const data = shared(mark === 'logo' ? await withoutMargins(photo.png) : photo.png)
  req.file = { data, name: uniqueName(file.name), mimetype: 'image/png', size: data.length }
}

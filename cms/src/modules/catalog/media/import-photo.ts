import path from 'node:path'
import { requiredText } from '@vitrina/shared/platform/field-schemas'
import { MAX_UPLOAD_BYTES } from '@vitrina/shared/platform/picture'
import { APIError, type PayloadRequest } from 'payload'
import { z } from 'zod'
import { download, DownloadFailure } from '../../../platform/http/download'
import { endpoint } from '../../../platform/http/endpoint'
import { languageOf } from '../../../platform/http/language'
import { invalidField } from '../../../platform/http/refusal'
import { readBody } from '../../../platform/http/request-input'
import { loadImages, pictureOrNull } from './pictures'
import { asUpload } from './upload-queue'
import { blameField, TooManyPixels } from './upload-refusals'

/**
 * Stores a photo and gives its id, or null if it is none. It throws `TooManyPixels`.
 * Call it outside any transaction.
 */
export async function keepPhoto(
  req: PayloadRequest,
  data: Buffer,
  name: string,
): Promise<string | null> {
  try {
    const file = { data, name, mimetype: 'application/octet-stream', size: data.length }
    return (await req.payload.create({ collection: 'media', data: {}, file, req })).id
  } catch (error) {
    if (error instanceof TooManyPixels) throw error
    if (error instanceof APIError && error.status === 400) return null
    throw error
  }
}

/** Keeps a copy of the photo at a link, and gives its id. Call it outside any transaction. */
async function importPhoto(req: PayloadRequest, url: string): Promise<string> {
  const data = await download(url).catch((error: unknown) => {
    throw error instanceof DownloadFailure
      ? invalidField('url', `photoLink.${error.reason}`)
      : error
  })
  const name = path.posix.basename(new URL(url).pathname)
  const id = await keepPhoto(req, data, name).catch(blameField('url'))
  if (!id) throw invalidField('url', 'photoLink.notAPhoto')
  return id
}

const photoLinkSchema = z.object({ url: requiredText(2000) })

export const mediaEndpoints = [
  endpoint({
    method: 'post',
    path: '/staff/photos',
    access: 'media',
    handle: async (req) => {
      const { url } = await readBody(req, photoLinkSchema)
      const image = await asUpload(MAX_UPLOAD_BYTES, () => importPhoto(req, url))
      const picture = pictureOrNull((await loadImages(req, [image])).get(image), languageOf(req))
      return Response.json({ image, picture }, { status: 201 })
    },
  }),
]

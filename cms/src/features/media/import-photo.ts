import path from 'node:path'
import { APIError, type PayloadRequest } from 'payload'
import { invalidField } from '../../lib/refusal'
import { download, DownloadFailure } from './download'

/** Stores a photo and gives its id, or null if it is none. Call it outside any transaction. */
export async function keepPhoto(
  req: PayloadRequest,
  data: Buffer,
  name: string,
): Promise<string | null> {
  try {
    const file = { data, name, mimetype: 'application/octet-stream', size: data.length }
    return (await req.payload.create({ collection: 'media', data: {}, file, req })).id
  } catch (error) {
    if (error instanceof APIError && error.status === 400) return null
    throw error
  }
}

/** Keeps a copy of the photo at a link, and gives its id. Call it outside any transaction. */
export async function importPhoto(req: PayloadRequest, url: string): Promise<string> {
  const data = await download(url).catch((error: unknown) => {
    throw error instanceof DownloadFailure
      ? invalidField('url', `photoLink.${error.reason}`)
      : error
  })
  const id = await keepPhoto(req, data, path.posix.basename(new URL(url).pathname))
  if (!id) throw invalidField('url', 'photoLink.notAPhoto')
  return id
}

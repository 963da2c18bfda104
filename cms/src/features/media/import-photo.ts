import path from 'node:path'
import { APIError, type PayloadRequest } from 'payload'
import { invalidField } from '../../lib/refusal'
import { download, DownloadFailure } from './download'

/** Keeps a copy of the photo at a link, and gives its id. Call it outside any transaction. */
export async function importPhoto(req: PayloadRequest, url: string): Promise<string> {
  try {
    const data = await download(url)
    const name = path.posix.basename(new URL(url).pathname)
    const file = { data, name, mimetype: 'application/octet-stream', size: data.length }
    return (await req.payload.create({ collection: 'media', data: {}, file, req })).id
  } catch (error) {
    if (error instanceof DownloadFailure) throw invalidField('url', `photoLink.${error.reason}`)
    if (error instanceof APIError && error.status === 400)
      throw invalidField('url', 'photoLink.notAPhoto')
    throw error
  }
}

import type { Payload, PayloadRequest } from 'payload'
import { inTransaction } from '../../platform/database/transaction'
import { rasterise } from './art/rasterise'
import type { DemoPicture } from './catalog/list-pictures'
import { findDemoPicture } from './store'

export function findPicture(payload: Payload, { name }: DemoPicture): Promise<string | null> {
  // Every upload's name gets a random ending.
  return findDemoPicture(payload, new RegExp(`^${name}-[0-9a-f]{8}\\.`))
}

/** The id of a picture in the media library, drawn and uploaded first if it isn't there. */
export async function seedPicture(req: PayloadRequest, picture: DemoPicture): Promise<string> {
  const found = await findPicture(req.payload, picture)
  if (found) return found

  const { name, alt, draw } = picture
  const data = await rasterise(draw())
  const file = { data, name: `${name}.jpg`, mimetype: 'image/jpeg', size: data.length }
  return inTransaction(req, async (req) => {
    const common = { collection: 'media', depth: 0, req } as const
    const { id } = await req.payload.create({
      ...common,
      locale: 'es',
      data: { alt: alt.es, demo: true },
      file,
    })
    // The request still holds the file, which the next save would upload again.
    delete req.file
    await req.payload.update({ ...common, id, locale: 'en', data: { alt: alt.en } })
    return id
  })
}

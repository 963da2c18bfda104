import type { Localized } from '@vitrina/shared/i18n/locales'
import type { Picture } from '@vitrina/shared/platform/picture'
import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import type { Media } from '../../../payload-types'
import { collection, sessionOf } from '../../../platform/database/driver'
import { toId, type AnyId, type Id, type Stored } from '../../../platform/database/ids'

export interface StoredMedia extends Pick<Media, 'filename' | 'width' | 'height' | 'sizes'> {
  alt?: Localized
}

/** A picture with its description in both languages. */
export interface Image extends Omit<Picture, 'alt'> {
  id: string
  alt: Localized
}

const media = (payload: Payload): Collection<StoredMedia> => collection(payload, 'media')

export function findMedia(req: PayloadRequest, ids: AnyId[]): Promise<Stored<StoredMedia>[]> {
  return media(req.payload)
    .find({ _id: { $in: ids.map(toId) } }, sessionOf(req))
    .toArray()
}

/** The id of a picture that still exists, among these or with this file's name. */
export async function findMediaId(
  payload: Payload,
  ids: (Id | null)[],
  filename?: string,
): Promise<Id | undefined> {
  const among = { _id: { $in: ids.filter((id) => id !== null) } }
  return (await media(payload).findOne({ $or: filename ? [among, { filename }] : [among] }))?._id
}

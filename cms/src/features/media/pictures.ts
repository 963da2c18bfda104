import { textIn, type Locale, type Localized } from '@vitrina/shared/i18n/locales'
import type { Picture } from '@vitrina/shared/media/picture'
import { ObjectId, type WithId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { stored, type StoredMedia } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'
import { WEBP_WIDTHS } from './image-sizes'

/** A picture with its description in both languages. */
export interface Image extends Omit<Picture, 'alt'> {
  id: string
  alt: Localized
}

export function fileUrl(filename: string): string {
  return `/api/media/file/${encodeURIComponent(filename)}`
}

function toImage(media: WithId<StoredMedia>): Image {
  const original = { url: fileUrl(media.filename ?? ''), width: media.width ?? 0 }
  const copies = Object.entries(media.sizes ?? {}).flatMap(([name, { filename, width }]) =>
    name in WEBP_WIDTHS && filename && width && width < original.width
      ? [{ url: fileUrl(filename), width }]
      : [],
  )
  const sources = [...copies, original].toSorted((a, b) => a.width - b.width)
  const share = media.sizes?.share?.filename
  return {
    id: String(media._id),
    url: (sources.find(({ width }) => width >= WEBP_WIDTHS.medium) ?? original).url,
    shareUrl: share ? fileUrl(share) : original.url,
    alt: media.alt ?? {},
    width: original.width,
    height: media.height ?? 0,
    sources,
  }
}

/** By id. A picture that was deleted is simply absent. */
export async function loadImages(req: PayloadRequest, ids: unknown[]): Promise<Map<string, Image>> {
  const wanted = ids.filter(Boolean).map((id) => new ObjectId(String(id)))
  if (wanted.length === 0) return new Map()
  const found = await stored(req.payload, 'media')
    .find({ _id: { $in: wanted } }, sessionOf(req))
    .toArray()
  return new Map(found.map((media) => [String(media._id), toImage(media)]))
}

export function toPicture(image: Image, locale: Locale): Picture {
  const { url, shareUrl, width, height, sources } = image
  return { url, shareUrl, alt: textIn(locale, image.alt), width, height, sources }
}

export function pictureOrNull(image: Image | undefined, locale: Locale): Picture | null {
  return image ? toPicture(image, locale) : null
}

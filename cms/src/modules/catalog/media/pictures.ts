import { textIn, type Locale } from '@vitrina/shared/i18n/locales'
import type { Picture } from '@vitrina/shared/platform/picture'
import type { PayloadRequest } from 'payload'
import type { Stored } from '../../../platform/database/ids'
import { findMedia, type Image, type StoredMedia } from '../store/media'
import { WEBP_WIDTHS } from './image-sizes'

export function fileUrl(filename: string): string {
  return `/api/media/file/${encodeURIComponent(filename)}`
}

export function toImage(media: Stored<StoredMedia>): Image {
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
  const wanted = ids.filter(Boolean).map(String)
  const found = wanted.length > 0 ? await findMedia(req, wanted) : []
  return new Map(found.map((media) => [String(media._id), toImage(media)]))
}

export function toPicture(image: Image, locale: Locale): Picture {
  const { url, shareUrl, width, height, sources } = image
  return { url, shareUrl, alt: textIn(locale, image.alt), width, height, sources }
}

export function pictureOrNull(image: Image | undefined, locale: Locale): Picture | null {
  return image ? toPicture(image, locale) : null
}

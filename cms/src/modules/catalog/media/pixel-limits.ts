import type { Metadata } from 'sharp'

export interface PixelLimit {
  megapixels: number
  side: number
}

/** By how a file is decoded, so that the largest of each takes under 500 MB. */
export const PIXEL_LIMITS = {
  /** Shrunk while it is read. The largest phone camera has 200 megapixels. */
  inPieces: { megapixels: 250, side: 65_535 },
  /** Some hundreds of whole lines are held. */
  byLines: { megapixels: 250, side: 30_000 },
  /** The same, at 16 bits a colour. */
  byDeepLines: { megapixels: 250, side: 16_500 },
  /** All of it is held, at up to 6 bytes a pixel. */
  whole: { megapixels: 52, side: 30_000 },
  /** The same, at up to 25. */
  wholeAndDeep: { megapixels: 16, side: 30_000 },
} satisfies Record<string, PixelLimit>

export type Header = Pick<
  Metadata,
  'format' | 'compression' | 'isProgressive' | 'channels' | 'depth' | 'width' | 'height'
>

export const isHeic = ({ compression }: Header): boolean => compression === 'hevc'

/** Null for what is not a photo. SVG is left out because it can carry scripts. */
export function limitFor(header: Header): PixelLimit | null {
  const { inPieces, byLines, byDeepLines, whole, wholeAndDeep } = PIXEL_LIMITS
  switch (header.format) {
    case 'jpeg':
      if (!header.isProgressive) return inPieces
      return header.channels > 3 ? wholeAndDeep : whole
    case 'png':
      if (header.isProgressive) return wholeAndDeep
      return header.depth === 'ushort' ? byDeepLines : byLines
    case 'heif':
      return isHeic(header) ? inPieces : wholeAndDeep
    case 'webp':
    case 'gif':
    case 'tiff':
      return whole
    default:
      return null
  }
}

export function exceeds({ width, height }: Header, { megapixels, side }: PixelLimit): boolean {
  return width * height > megapixels * 1e6 || Math.max(width, height) > side
}

import convertHeic from 'heic-convert'
import sharp from 'sharp'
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
export async function cleanPhoto(bytes: Buffer): Promise<Buffer | null> {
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

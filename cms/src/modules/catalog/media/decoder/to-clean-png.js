// @ts-check
import sharp from 'sharp'

// No picture is read twice, so a cache would only hold on to memory.
sharp.cache(false)
// Each thread holds its own lines of a picture, and the other cores are for shoppers.
sharp.concurrency(1)

/** Its size is checked beforehand, against a limit that suits its format. @param {Buffer} bytes */
export const openPhoto = (bytes) => sharp(bytes, { failOn: 'error', limitInputPixels: false })

/**
 * Upright, opaque unless told, and without metadata such as where it was taken.
 * @param {import('sharp').Sharp} photo
 * @param {number} longestSide
 * @param {boolean} keepsTransparency
 */
export function toCleanPng(photo, longestSide, keepsTransparency = false) {
  return photo
    .autoOrient()
    .resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: true })
    .flatten(!keepsTransparency && { background: 'white' })
    .png({ compressionLevel: 1 })
    .toBuffer()
}

import type { ImageSize, ImageUploadFormatOptions } from 'payload'

export const WEBP: ImageUploadFormatOptions = {
  format: 'webp',
  options: { quality: 78, effort: 3 },
}

export const LONGEST_SIDE = 2400

/** Widths of the WebP copies. Payload leaves out any that is wider than the upload. */
export const WEBP_WIDTHS = { small: 360, medium: 600, phone: 720, large: 900, wide: 1400 }

export const IMAGE_SIZES: ImageSize[] = [
  ...Object.entries(WEBP_WIDTHS).map(([name, width]) => ({ name, width, formatOptions: WEBP })),
  // WhatsApp's link previews and product feeds don't take WebP.
  {
    name: 'share',
    width: 800,
    withoutEnlargement: true,
    formatOptions: { format: 'jpeg', options: { quality: 80 } },
  },
]

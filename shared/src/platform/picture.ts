export const MAX_UPLOAD_BYTES = 25 * 1024 * 1024

export interface Picture {
  /** A middle size, for where `sources` can't be used. */
  url: string
  /** A JPEG, for link previews and feeds. */
  shareUrl?: string
  alt: string
  width: number
  height: number
  /** WebP copies, narrowest first. */
  sources: { url: string; width: number }[]
}

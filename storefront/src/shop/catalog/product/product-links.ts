import type { Picture } from '@vitrina/shared/platform/picture'

/** The page of a product, with one variant's options already chosen. */
export function variantPath(productId: number, options: Record<string, string>): string {
  const query = String(new URLSearchParams(options))
  return `/products/${productId}${query && `?${query}`}`
}

/** The full address of a picture's JPEG. */
export function shareUrlOf(origin: string, picture: Picture): string {
  return new URL(picture.shareUrl ?? picture.url, origin).href
}

import { productPath } from '@vitrina/shared/catalog/product-path'
import type { Picture } from '@vitrina/shared/platform/picture'

/** The page of a product, with one variant's options already chosen. */
export function variantPath(
  product: Parameters<typeof productPath>[0],
  options: Record<string, string>,
): string {
  const query = String(new URLSearchParams(options))
  return productPath(product) + (query && `?${query}`)
}

/** The full address of a picture's JPEG. */
export function shareUrlOf(origin: string, picture: Picture): string {
  return new URL(picture.shareUrl ?? picture.url, origin).href
}

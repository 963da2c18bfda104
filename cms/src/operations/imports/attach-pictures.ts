import { MAX_PICTURES } from '@vitrina/shared/catalog/catalog-terms'
import type { PayloadRequest } from 'payload'
import { saveProduct } from '../../modules/catalog/products/save-product'
import { findProduct } from '../../modules/catalog/store/products'
import type { Id } from '../../platform/database/ids'
import { findNamedPictures, type NamedPicture } from './store'

/**
 * Adds stored pictures to their product, in the caller's transaction. However they arrive, they end
 * in the file's order. Gives those for which the product has no room.
 */
export async function attachPictures(
  req: PayloadRequest,
  productId: Id,
  pictures: NamedPicture[],
): Promise<NamedPicture[]> {
  const product = await findProduct(req, { ids: [productId] })
  if (!product) return []
  const named = await findNamedPictures(req, { products: [productId] })
  const positions = new Map(named.map(({ media, position }) => [String(media), position]))
  const colors = new Set(
    product.variants.flatMap(({ optionValues = [] }) => optionValues.map(String)),
  )

  const images = (product.images ?? []).flatMap(({ image, color }) =>
    image ? { image: String(image), color: color?.toHexString() } : [],
  )
  const fresh = pictures.filter(
    ({ media }) => media && !images.some(({ image }) => media.equals(image)),
  )
  const fitting = fresh.splice(0, MAX_PICTURES - images.length)
  for (const { media, color, position } of fitting) {
    const next = images.findIndex(({ image }) => (positions.get(image) ?? -1) > position)
    const row = {
      image: String(media),
      color: colors.has(String(color)) ? String(color) : undefined,
    }
    images.splice(next < 0 ? images.length : next, 0, row)
  }
  if (fitting.length > 0) await saveProduct(req, { images }, { number: product.number })
  return fresh
}

import { MAX_PICTURES } from '@vitrina/shared/catalog/catalog-terms'
import type { ObjectId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { stored } from '../../../lib/stored'
import { sessionOf } from '../../../lib/transaction'
import { saveProduct } from '../../catalog/save-product'
import { namedPictures, type NamedPicture } from '../import-records'

/**
 * Adds stored pictures to their product, in the caller's transaction. However they arrive, they end
 * in the file's order. Gives those for which the product has no room.
 */
export async function attachPictures(
  req: PayloadRequest,
  productId: ObjectId,
  pictures: NamedPicture[],
): Promise<NamedPicture[]> {
  const product = await stored(req.payload, 'products').findOne({ _id: productId }, sessionOf(req))
  if (!product) return []
  const named = await namedPictures(req.payload)
    .find({ product: productId }, sessionOf(req))
    .toArray()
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

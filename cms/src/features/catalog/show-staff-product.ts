import type { StaffProduct } from '@vitrina/shared/catalog/staff-views'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../lib/language'
import { orNotFound } from '../../lib/refusal'
import { stored } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'
import { loadImages, toPicture } from '../media/pictures'
import { readStock } from '../stock/read-stock'
import { productVersion } from './product-version'

export async function showStaffProduct(req: PayloadRequest, number: number): Promise<StaffProduct> {
  const product = orNotFound(
    await stored(req.payload, 'products').findOne({ number }, sessionOf(req)),
  )
  const { images: rows = [], options = [], variants } = product
  const images = await loadImages(
    req,
    rows.map((row) => row.image),
  )
  const stock = await readStock(
    req,
    variants.map((variant) => variant.id),
  )
  return {
    id: number,
    documentId: String(product._id),
    updatedAt: product.updatedAt.toISOString(),
    version: productVersion(product),
    name: product.name ?? {},
    description: product.description ?? {},
    category: String(product.category),
    images: rows.flatMap((row) => {
      const image = images.get(String(row.image))
      if (!image) return []
      return {
        image: image.id,
        color: row.color?.toString() ?? null,
        picture: toPicture(image, languageOf(req)),
      }
    }),
    options: options.map(String),
    variants: variants.map((variant) => ({
      id: variant.id,
      sku: variant.sku || null,
      price: variant.price,
      compareAtPrice: variant.compareAtPrice ?? null,
      optionValues: (variant.optionValues ?? []).map(String),
      stock: stock.get(variant.id) ?? null,
    })),
    visible: product.visible,
    featured: product.featured,
  }
}

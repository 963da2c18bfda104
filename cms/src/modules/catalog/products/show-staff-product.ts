import type { StaffProduct } from '@vitrina/shared/catalog/staff-views'
import { variantValues } from '@vitrina/shared/catalog/variant-fields'
import { inEachSearchText } from '@vitrina/shared/platform/search-texts'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../../platform/http/language'
import { orNotFound } from '../../../platform/http/refusal'
import { loadImages, toPicture } from '../media/pictures'
import { findProduct } from '../store/products'
import { readStock } from '../store/stock'
import { productVersion } from './product-version'

export async function showStaffProduct(req: PayloadRequest, number: number): Promise<StaffProduct> {
  const product = orNotFound(await findProduct(req, { numbers: [number] }))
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
    slug: product.slug ?? '',
    documentId: String(product._id),
    updatedAt: product.updatedAt.toISOString(),
    version: productVersion(product),
    name: product.name ?? {},
    description: product.description ?? {},
    ...inEachSearchText((text) => product[text] ?? {}),
    category: String(product.category),
    tags: product.tags ?? [],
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
      ...variantValues(variant),
      optionValues: (variant.optionValues ?? []).map(String),
      stock: stock.get(variant.id) ?? null,
    })),
    visible: product.visible,
    featured: product.featured,
    pickupOnly: Boolean(product.pickupOnly),
    lowStock: product.lowStock ?? null,
  }
}

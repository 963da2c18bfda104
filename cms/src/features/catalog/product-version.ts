import { createHash } from 'node:crypto'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import type { StoredProduct } from '../../lib/stored'

/** Differs once anything in the product's form does, but for stock. A timestamp would not. */
export function productVersion(product: StoredProduct): string {
  const { name, description, category, images = [], options = [], variants } = product
  const content = [
    LOCALES.map((locale) => [name?.[locale] || null, description?.[locale]]),
    category,
    images.map(({ image, color }) => [image, color]),
    options,
    variants.map(({ id, sku, price, compareAtPrice, optionValues = [] }) => [
      id,
      sku || null,
      price,
      compareAtPrice,
      optionValues,
    ]),
    product.visible,
    product.featured,
  ]
  return createHash('sha256').update(JSON.stringify(content)).digest('base64url')
}

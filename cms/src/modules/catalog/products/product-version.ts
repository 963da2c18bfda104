import { createHash } from 'node:crypto'
import { variantValues } from '@vitrina/shared/catalog/variant-fields'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import { SEARCH_TEXTS } from '@vitrina/shared/platform/search-texts'
import type { StoredProduct, StoredVariant } from '../store/products'

/** Fields past the first three count only when filled, so adding one changes no version. */
function variantContent(variant: StoredVariant): unknown[] {
  const { sku, price, compareAtPrice, ...others } = variantValues(variant)
  const filled = Object.entries(others).filter(([, value]) => value !== null)
  return [variant.id, sku, price, compareAtPrice, variant.optionValues ?? [], ...filled]
}

/** Nothing while the slug is the handle and no search text is written, as in earlier versions. */
function addressContent(product: StoredProduct): unknown[] {
  const { handle, slug = handle } = product
  const texts = SEARCH_TEXTS.flatMap((text) => LOCALES.map((each) => product[text]?.[each] || null))
  return [...(slug === handle ? [] : [{ slug }]), ...(texts.some(Boolean) ? [{ texts }] : [])]
}

/** Differs once anything in the product's form does, but for stock. A timestamp would not. */
export function productVersion(product: StoredProduct): string {
  const { name, description, category, tags = [], images = [], options = [], variants } = product
  const content = [
    LOCALES.map((locale) => [name?.[locale] || null, description?.[locale]]),
    category,
    images.map(({ image, color }) => [image, color]),
    options,
    variants.map(variantContent),
    product.visible,
    product.featured,
    // Only when there are any, so that versions from before tags still hold.
    ...(tags.length > 0 ? [tags] : []),
    ...addressContent(product),
    ...(product.pickupOnly ? ['pickupOnly'] : []),
    ...(typeof product.lowStock === 'number' ? [{ lowStock: product.lowStock }] : []),
  ]
  return createHash('sha256').update(JSON.stringify(content)).digest('base64url')
}

import type { ProductView } from '@vitrina/shared/catalog/catalog-views'
import { gtinOf } from '@vitrina/shared/catalog/gtin'
import { availableToOrder } from '@vitrina/shared/catalog/stock-status'
import type { Locale } from '@vitrina/shared/i18n/locales'
import { cardTag, stockTag } from '@vitrina/shared/platform/cache-tags'
import { richTextIn } from '@vitrina/shared/platform/rich-text'
import type { PayloadRequest } from 'payload'
import { orNotFound } from '../../../platform/http/refusal'
import { toPicture } from '../media/pictures'
import type { Listing } from '../store/listing'
import { shopOrder } from '../store/listing-query'
import { findListing, findListings } from '../store/listings'
import { readDescriptions, type StoredProduct } from '../store/products'
import { productCard } from './product-card'

const RELATED = 4

/** In stock and from its category, made up from the rest of its department. */
async function relatedTo(
  req: PayloadRequest,
  { _id, category }: Listing,
  locale: Locale,
): Promise<Listing[]> {
  const related: Listing[] = []
  for (const scope of [{ category: category.slug }, { department: category.department }]) {
    if (related.length === RELATED) break
    const except = [_id, ...related.map((listing) => listing._id)]
    const options = { sort: shopOrder('featured', locale), limit: RELATED - related.length }
    related.push(
      ...(await findListings(req, { ...scope, visible: true, inStock: true, except }, options)),
    )
  }
  return related
}

export function productDetails(
  listing: Listing,
  description: StoredProduct['description'],
  locale: Locale,
): Omit<ProductView, 'related'> {
  return {
    ...productCard(listing, locale),
    description: richTextIn(locale, description),
    pictures: listing.images.map((image) => ({ ...toPicture(image, locale), color: image.color })),
    variants: listing.variants.map(({ stock, barcode, ...variant }) => ({
      ...variant,
      gtin: gtinOf(barcode),
      available: availableToOrder({ price: variant.price, stock }),
    })),
  }
}

export async function showProduct(
  req: PayloadRequest,
  number: number,
  locale: Locale,
): Promise<ProductView> {
  const listing = orNotFound(await findListing(req, { numbers: [number], visible: true }))
  const [descriptions, related] = await Promise.all([
    readDescriptions(req.payload, [number]),
    relatedTo(req, listing, locale),
  ])
  return {
    ...productDetails(listing, descriptions.get(number), locale),
    related: related.map((each) => productCard(each, locale)),
  }
}

export function productTags({ id, related }: ProductView): string[] {
  return [stockTag(id), ...related.map((product) => cardTag(product.id))]
}

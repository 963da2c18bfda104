import type { ProductView } from '@vitrina/shared/catalog/catalog-views'
import { richTextIn } from '@vitrina/shared/content/rich-text'
import type { Locale } from '@vitrina/shared/i18n/locales'
import { availableToOrder } from '@vitrina/shared/stock/stock-status'
import type { Payload } from 'payload'
import { orNotFound } from '../../lib/refusal'
import { stored, type StoredProduct } from '../../lib/stored'
import { listings, type Listing } from '../listings/listing'
import { toPicture } from '../media/pictures'
import { catalogFilter, sortOrder } from './list-products'
import { productCard } from './product-card'

const RELATED = 4

/** In stock and from its category, made up from the rest of its department. */
async function relatedTo(
  payload: Payload,
  { _id, category }: Listing,
  locale: Locale,
): Promise<Listing[]> {
  const related: Listing[] = []
  for (const scope of [{ category: category.slug }, { department: category.department }]) {
    if (related.length === RELATED) break
    const shown = [_id, ...related.map((listing) => listing._id)]
    const more = listings(payload)
      .find({ ...catalogFilter({ ...scope, inStock: true }), _id: { $nin: shown } })
      .sort(sortOrder('featured', locale))
      .limit(RELATED - related.length)
    related.push(...(await more.toArray()))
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
    variants: listing.variants.map(({ stock, ...variant }) => ({
      ...variant,
      available: availableToOrder({ price: variant.price, stock }),
    })),
  }
}

export async function showProduct(
  payload: Payload,
  number: number,
  locale: Locale,
): Promise<ProductView> {
  const listing = orNotFound(await listings(payload).findOne({ _id: number, visible: true }))
  const [product, related] = await Promise.all([
    stored(payload, 'products').findOne({ number }, { projection: { description: 1 } }),
    relatedTo(payload, listing, locale),
  ])
  return {
    ...productDetails(listing, product?.description, locale),
    related: related.map((each) => productCard(each, locale)),
  }
}

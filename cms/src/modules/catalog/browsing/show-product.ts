import type { ProductView } from '@vitrina/shared/catalog/catalog-views'
import { gtinOf } from '@vitrina/shared/catalog/gtin'
import { isProductNumber } from '@vitrina/shared/catalog/product-slug'
import { availableToOrder } from '@vitrina/shared/catalog/stock-status'
import type { Locale } from '@vitrina/shared/i18n/locales'
import { cardTag, stockTag, textTag } from '@vitrina/shared/platform/cache-tags'
import { richTextIn } from '@vitrina/shared/platform/rich-text'
import { searchTextsIn, type SearchText } from '@vitrina/shared/platform/search-texts'
import type { PayloadRequest } from 'payload'
import { orNotFound } from '../../../platform/http/refusal'
import { readLowStock } from '../../settings/read-settings'
import { listingTest } from '../live/browse-listings'
import { liveCatalog } from '../live/follow-catalog'
import { traitTag } from '../live/list-tags'
import { FEATURED_FIRST } from '../live/listing-order'
import type { LiveCatalog } from '../live/live-catalog'
import { salePrices } from '../live/sale-prices'
import { toPicture } from '../media/pictures'
import type { Listing } from '../store/listing'
import { findListing } from '../store/listings'
import { findPageTexts, type StoredProduct } from '../store/products'
import { productCard } from './product-card'

const RELATED = 4

/** In stock and from its category, made up from the rest of its department. */
function relatedTo(catalog: LiveCatalog, { _id, category }: Listing): Listing[] {
  const related: Listing[] = []
  const suits = listingTest({ visible: true, inStock: true, department: category.department })
  for (const scope of [category.slug, undefined]) {
    for (const listing of catalog.inOrder(FEATURED_FIRST, scope)) {
      if (listing._id !== _id && suits(listing) && !related.includes(listing)) related.push(listing)
      if (related.length === RELATED) return related
    }
  }
  return related
}

export function productDetails(
  listing: Listing,
  description: StoredProduct['description'],
  locale: Locale,
): Omit<ProductView, 'related' | 'lowStock' | SearchText> {
  return {
    ...productCard(listing, locale),
    pickupOnly: listing.pickupOnly,
    description: richTextIn(locale, description),
    pictures: listing.images.map((image) => ({ ...toPicture(image, locale), color: image.color })),
    variants: listing.variants.map(({ stock, barcode, sale, weight: _weight, ...variant }) => ({
      ...variant,
      saleDates: sale?.dates,
      gtin: gtinOf(barcode),
      available: availableToOrder({ price: variant.price, stock }),
    })),
  }
}

/** The product itself comes from the database, so that a buyer sees the stock that they left. */
export async function showProduct(
  req: PayloadRequest,
  numberOrSlug: string | number,
  locale: Locale,
): Promise<ProductView> {
  const asked = String(numberOrSlug)
  const query = isProductNumber(asked) ? { numbers: [Number(asked)] } : { slugs: [asked] }
  const [found, texts, catalog, lowStock] = await Promise.all([
    findListing(req, { ...query, visible: true }),
    findPageTexts(req.payload, query),
    liveCatalog(req.payload),
    readLowStock(req),
  ])
  const prices = await salePrices(req)
  const listing = prices.of(orNotFound(found))
  return {
    ...productDetails(listing, texts?.description, locale),
    ...searchTextsIn(locale, texts ?? {}),
    lowStock: listing.lowStock ?? lowStock,
    related: relatedTo(catalog, listing).map((each) => productCard(prices.of(each), locale)),
  }
}

export function productTags({ id, category, related }: ProductView): string[] {
  const siblings = related.filter((each) => each.category.slug === category.slug)
  const chosenFrom = siblings.length === RELATED ? category.slug : undefined
  return [
    ...[cardTag, stockTag, textTag].map((tag) => tag(id)),
    ...related.map((each) => cardTag(each.id)),
    ...(['place', 'featured', 'restocked'] as const).map((trait) => traitTag(trait, chosenFrom)),
  ]
}

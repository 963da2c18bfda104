import { availableToOrder } from '@vitrina/shared/catalog/stock-status'
import type { Locale } from '@vitrina/shared/i18n/locales'
import type { CounterProduct, CounterProductList } from '@vitrina/shared/sales/counter-views'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { pageOfAll, pagingSchema } from '../../../platform/database/paging'
import { productCard } from '../../catalog/browsing/product-card'
import { pageListings } from '../../catalog/live/browse-listings'
import { currentCatalog } from '../../catalog/live/follow-catalog'
import { NEWEST_FIRST } from '../../catalog/live/listing-order'
import { salePrices } from '../../catalog/live/sale-prices'
import { findByCode } from '../../catalog/search/find-by-code'
import { variantName, type Listing } from '../../catalog/store/listing'

export const counterProductQuerySchema = pagingSchema.extend({
  q: z.string().optional(),
  /** Only the product of this number. */
  id: z.coerce.number().int().optional(),
  code: z.string().optional(),
})

function toCounterProduct(
  listing: Listing,
  locale: Locale,
  variants = listing.variants,
): CounterProduct {
  const { id, name, price, compareAtPrice, priceVaries, pictures } = productCard(listing, locale)
  return {
    ...{ id, name, price, compareAtPrice, priceVaries },
    picture: pictures[0] ?? null,
    visible: listing.visible,
    variants: variants.map((variant) => ({
      id: variant.id,
      name: variantName(listing, variant, locale),
      price: variant.price,
      stock: variant.stock,
      available: availableToOrder(variant),
    })),
  }
}

export async function listCounterProducts(
  req: PayloadRequest,
  query: z.infer<typeof counterProductQuerySchema>,
  locale: Locale,
): Promise<CounterProductList> {
  const asOf = new Date().toISOString()
  const catalog = await currentCatalog(req.payload)
  const prices = await salePrices(req)
  if (query.code !== undefined) {
    const found = pageOfAll(findByCode(catalog.inOrder(NEWEST_FIRST), query.code), query)
    const items = found.items.map(({ listing, variants }) => {
      const priced = prices.of(listing)
      const scanned = priced.variants.filter(({ id }) => variants.some((each) => each.id === id))
      return toCounterProduct(priced, locale, scanned)
    })
    return { ...found, asOf, items }
  }
  const found = pageListings(catalog, {
    ...query,
    where: { numbers: query.id === undefined ? undefined : [query.id] },
    sort: NEWEST_FIRST,
    byRelevance: true,
    prices,
  })
  return { ...found, asOf, items: found.items.map((listing) => toCounterProduct(listing, locale)) }
}

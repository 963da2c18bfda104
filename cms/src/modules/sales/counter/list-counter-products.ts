import { availableToOrder } from '@vitrina/shared/catalog/stock-status'
import type { Locale } from '@vitrina/shared/i18n/locales'
import type { CounterProduct, CounterProductList } from '@vitrina/shared/sales/counter-views'
import type { Payload } from 'payload'
import { z } from 'zod'
import { pagingSchema } from '../../../platform/database/paging'
import { productCard } from '../../catalog/browsing/product-card'
import { pageListings } from '../../catalog/live/browse-listings'
import { currentCatalog } from '../../catalog/live/follow-catalog'
import { NEWEST_FIRST } from '../../catalog/live/listing-order'
import { variantName, type Listing } from '../../catalog/store/listing'

export const counterProductQuerySchema = pagingSchema.extend({
  q: z.string().optional(),
  /** Only the product of this number. */
  id: z.coerce.number().int().optional(),
})

function toCounterProduct(listing: Listing, locale: Locale): CounterProduct {
  const { id, name, price, priceVaries, pictures } = productCard(listing, locale)
  return {
    ...{ id, name, price, priceVaries },
    picture: pictures[0] ?? null,
    visible: listing.visible,
    variants: listing.variants.map((variant) => ({
      id: variant.id,
      name: variantName(listing, variant, locale),
      price: variant.price,
      stock: variant.stock,
      available: availableToOrder(variant),
    })),
  }
}

export async function listCounterProducts(
  payload: Payload,
  query: z.infer<typeof counterProductQuerySchema>,
  locale: Locale,
): Promise<CounterProductList> {
  const found = pageListings(await currentCatalog(payload), {
    ...query,
    where: { numbers: query.id === undefined ? undefined : [query.id] },
    sort: NEWEST_FIRST,
    byRelevance: true,
  })
  return { ...found, items: found.items.map((listing) => toCounterProduct(listing, locale)) }
}

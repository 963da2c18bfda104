import type { SaleProduct, SaleProductList } from '@vitrina/shared/counter/sale-views'
import type { Locale } from '@vitrina/shared/i18n/locales'
import { availableToOrder } from '@vitrina/shared/stock/stock-status'
import type { Payload } from 'payload'
import { z } from 'zod'
import { pagingSchema } from '../../lib/paging'
import { productCard } from '../catalog/product-card'
import { findListings } from '../listings/find-listings'
import type { Listing } from '../listings/listing'
import { variantName } from '../listings/variant-name'

export const saleProductQuerySchema = pagingSchema.extend({ q: z.string().optional() })

function toSaleProduct(listing: Listing, locale: Locale): SaleProduct {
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

export async function listSaleProducts(
  payload: Payload,
  query: z.infer<typeof saleProductQuerySchema>,
  locale: Locale,
): Promise<SaleProductList> {
  const found = await findListings(payload, {
    ...query,
    filter: {},
    sort: { _id: -1 },
    byRelevance: true,
  })
  return { ...found, items: found.items.map((listing) => toSaleProduct(listing, locale)) }
}

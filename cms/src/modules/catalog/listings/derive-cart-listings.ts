import type { PayloadRequest } from 'payload'
import { byId } from '../../../platform/database/ids'
import { toImage } from '../media/pictures'
import { findCartProducts, type CartProduct } from '../store/cart-products'
import { withStock, type Listing } from '../store/listing'
import { stockByVariant } from '../store/stock'
import { toListing } from './derive-listings'

/** Costs are by variant id. No stored listing has them. */
export type CartListing = Listing & { costs: Map<string, number | null | undefined> }

function toCartListing({ related, ...product }: CartProduct): CartListing {
  const listing = toListing(product, {
    categories: byId(related.categories),
    options: byId(related.options),
    values: byId(related.values),
    images: new Map(related.media.map((media) => [String(media._id), toImage(media)])),
  })
  const costs = new Map(product.variants.map(({ id, cost }) => [id, cost]))
  return { ...withStock(listing, stockByVariant(related.levels)), costs }
}

/** `deriveListings` for a cart: each product has only the variants in it, however many it has. */
export async function deriveCartListings(
  req: PayloadRequest,
  cart: { variantIds: string[]; visible: boolean },
): Promise<CartListing[]> {
  return (await findCartProducts(req, cart)).map(toCartListing)
}

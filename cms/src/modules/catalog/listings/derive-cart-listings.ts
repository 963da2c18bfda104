import type { PayloadRequest } from 'payload'
import { byId } from '../../../platform/database/ids'
import { toImage } from '../media/pictures'
import { findCartProducts, type CartProduct } from '../store/cart-products'
import { withStock, type Listing } from '../store/listing'
import { stockByVariant } from '../store/stock'
import { toListing } from './derive-listings'

function toCartListing({ related, ...product }: CartProduct): Listing {
  const listing = toListing(product, {
    categories: byId(related.categories),
    options: byId(related.options),
    values: byId(related.values),
    images: new Map(related.media.map((media) => [String(media._id), toImage(media)])),
  })
  return withStock(listing, stockByVariant(related.levels))
}

/** `deriveListings` for a cart: each product has only the variants in it, however many it has. */
export async function deriveCartListings(
  req: PayloadRequest,
  cart: { variantIds: string[]; visible: boolean },
): Promise<Listing[]> {
  return (await findCartProducts(req, cart)).map(toCartListing)
}

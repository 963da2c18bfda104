import { picturesInColor } from '@vitrina/shared/catalog/picture-order'
import { availableToOrder } from '@vitrina/shared/catalog/stock-status'
import { inEachLocale, textIn, type Locale } from '@vitrina/shared/i18n/locales'
import { MAX_LINE_QUANTITY } from '@vitrina/shared/people/cart-limits'
import { NO_PRODUCT } from '@vitrina/shared/sales/custom-items'
import type { QuoteLine } from '@vitrina/shared/sales/order-views'
import type { LineTotals } from '@vitrina/shared/sales/totals'
import type { PayloadRequest } from 'payload'
import { deriveCartListings, type CartListing } from '../../catalog/listings/derive-cart-listings'
import { pictureOrNull } from '../../catalog/media/pictures'
import { variantName, type ListedVariant } from '../../catalog/store/listing'
import { readRunning } from '../discounts/running'

/** A variant as it is sold now, with what an order copies and a shopper doesn't see. */
export interface Sellable extends Omit<QuoteLine, keyof LineTotals | 'quantity'> {
  /** So that staff can read the order in their own language. */
  names: Record<Locale, string>
  variantNames: Record<Locale, string>
  image: string | null
  weight: number | null
  cost: number | null
  saleId?: string
  listPrice?: number
}

function describeLine(listing: CartListing, variant: ListedVariant, locale: Locale): Sellable {
  const [image] = picturesInColor(listing.images, variant.options.color)
  return {
    variantId: variant.id,
    productId: listing._id,
    slug: listing.slug,
    name: textIn(locale, listing.name),
    variantName: variantName(listing, variant, locale),
    names: inEachLocale((each) => textIn(each, listing.name)),
    variantNames: inEachLocale((each) => variantName(listing, variant, each)),
    options: variant.options,
    sku: variant.sku,
    image: image?.id ?? null,
    picture: pictureOrNull(image, locale),
    unitPrice: variant.price,
    compareAtPrice: variant.compareAtPrice,
    saleId: variant.sale?.id,
    listPrice: variant.sale?.listPrice,
    available: availableToOrder(variant),
    weight: variant.weight,
    cost: listing.costs.get(variant.id) ?? null,
    pickupOnly: listing.pickupOnly,
  }
}

export function customItem(
  variantId: string,
  { name, price }: { name: string; price: number },
): Sellable {
  return {
    ...{ variantId, name, unitPrice: price, productId: NO_PRODUCT, available: MAX_LINE_QUANTITY },
    ...{ names: inEachLocale(() => name), variantNames: inEachLocale(() => '') },
    ...{ slug: '', variantName: '', options: {}, pickupOnly: false },
    ...{ sku: null, image: null, picture: null, compareAtPrice: null, weight: null, cost: null },
  }
}

/** Prices come from the products themselves: never from the client or a stored listing. */
export async function findPricedListings(
  req: PayloadRequest,
  variantIds: string[],
  { byStaff }: { byStaff: boolean },
): Promise<CartListing[]> {
  const listings = await deriveCartListings(req, { variantIds, visible: !byStaff })
  const { prices } = await readRunning(req.payload)
  return listings.map((listing) => prices.of(listing))
}

/** By id, those that have a price. */
export function sellableIn(listings: CartListing[], locale: Locale): Map<string, Sellable> {
  return new Map(
    listings.flatMap((listing) =>
      listing.variants
        .filter(({ price }) => price > 0)
        .map((variant) => [variant.id, describeLine(listing, variant, locale)] as const),
    ),
  )
}

export async function findSellable(
  req: PayloadRequest,
  variantIds: string[],
  { byStaff, locale }: { byStaff: boolean; locale: Locale },
): Promise<Map<string, Sellable>> {
  return sellableIn(await findPricedListings(req, variantIds, { byStaff }), locale)
}

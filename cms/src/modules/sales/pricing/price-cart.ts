import { picturesInColor } from '@vitrina/shared/catalog/picture-order'
import { availableToOrder } from '@vitrina/shared/catalog/stock-status'
import { inEachLocale, textIn, type Locale } from '@vitrina/shared/i18n/locales'
import type { CartLine, QuoteRequest } from '@vitrina/shared/sales/order-schemas'
import type { Quote, QuoteLine } from '@vitrina/shared/sales/order-views'
import { computeTotals, orderableTotals, type LineTotals } from '@vitrina/shared/sales/totals'
import type { PayloadRequest } from 'payload'
import type { Setting } from '../../../payload-types'
import { languageOf } from '../../../platform/http/language'
import { invalidField } from '../../../platform/http/refusal'
import { deriveCartListings } from '../../catalog/listings/derive-cart-listings'
import { pictureOrNull } from '../../catalog/media/pictures'
import { variantName, type ListedVariant, type Listing } from '../../catalog/store/listing'
import { readSettings, shippingRates } from '../../settings/read-settings'
import { findDiscount } from '../discounts/discount-codes'
import type { DiscountTerms } from '../store/discounts'
import { offeredPayments, offeredWallets } from './offered-payments'

/** What an order copies besides, so that staff can read it in their own language. */
type LineNames = Record<'names' | 'variantNames', Record<Locale, string>>

export interface PricedCart extends Quote {
  lines: (QuoteLine & LineNames & { image: string | null })[]
  code: DiscountTerms | null
  settings: Setting
}

/** What the shopper may see of it. */
export function toQuote({ code: _code, settings: _settings, ...quote }: PricedCart): Quote {
  const lines = quote.lines.map(({ names: _names, variantNames: _variantNames, ...line }) => line)
  return { ...quote, lines }
}

function mergeLines(lines: CartLine[]): Map<string, number> {
  const quantities = new Map<string, number>()
  for (const { variantId, quantity } of lines) {
    quantities.set(variantId, (quantities.get(variantId) ?? 0) + quantity)
  }
  return quantities
}

function describeLine(
  listing: Listing,
  variant: ListedVariant,
  locale: Locale,
): Omit<PricedCart['lines'][number], keyof LineTotals | 'quantity'> {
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
    available: availableToOrder(variant),
  }
}

/** Prices come from the products themselves: never from the client, a cache or a stored listing. */
export async function priceCart(
  req: PayloadRequest,
  cart: QuoteRequest,
  { byStaff } = { byStaff: false },
): Promise<PricedCart> {
  const quantities = mergeLines(cart.lines)
  const [settings, listings] = await Promise.all([
    readSettings(req),
    deriveCartListings(req, { variantIds: [...quantities.keys()], visible: !byStaff }),
  ])
  if (!byStaff && !settings.shipping[cart.delivery]?.enabled)
    throw invalidField('delivery', 'field.delivery')

  const onSale = new Map(
    listings.flatMap((listing) =>
      listing.variants
        .filter(({ price }) => price > 0)
        .map((variant) => [variant.id, { listing, variant }] as const),
    ),
  )
  const lines = [...quantities].flatMap(([variantId, quantity]) => {
    const found = onSale.get(variantId)
    return found ? { ...describeLine(found.listing, found.variant, languageOf(req)), quantity } : []
  })
  const { currency, taxRate } = settings
  const { delivery, discountCode } = cart
  const purchase = { lines, delivery, rates: shippingRates(settings), taxRate }
  const { subtotal } = computeTotals(purchase)
  const discount = discountCode
    ? await findDiscount(req, discountCode, { subtotal, delivery })
    : null
  const totals = computeTotals({ ...purchase, discount })
  return {
    ...totals,
    orderable: orderableTotals({ ...purchase, discount }),
    unavailable: [...quantities.keys()].filter((variantId) => !onSale.has(variantId)),
    currency,
    discountCode: discount?.code ?? null,
    code: discount,
    paymentMethods: offeredPayments(settings, { total: totals.total, currency, delivery }),
    wallets: offeredWallets(settings),
    settings,
  }
}

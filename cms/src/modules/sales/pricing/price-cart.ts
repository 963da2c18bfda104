import { picturesInColor } from '@vitrina/shared/catalog/picture-order'
import { availableToOrder } from '@vitrina/shared/catalog/stock-status'
import { inEachLocale, textIn, type Locale } from '@vitrina/shared/i18n/locales'
import { MAX_LINE_QUANTITY } from '@vitrina/shared/people/cart-limits'
import { sum } from '@vitrina/shared/platform/sum'
import type { CounterCart } from '@vitrina/shared/sales/counter-schemas'
import { NO_PRODUCT } from '@vitrina/shared/sales/custom-items'
import { byVariant } from '@vitrina/shared/sales/order-changes'
import type { Quote, QuoteLine } from '@vitrina/shared/sales/order-views'
import {
  NO_CHARGE,
  parcelOf,
  type Charge,
  type ParcelLine,
} from '@vitrina/shared/sales/shipping-rates'
import type { ShippingMethod } from '@vitrina/shared/sales/staff-shipping'
import {
  computeTotals,
  inStock,
  orderableTotals,
  type LineTotals,
  type Totals,
} from '@vitrina/shared/sales/totals'
import type { PayloadRequest } from 'payload'
import type { Setting } from '../../../payload-types'
import { languageOf } from '../../../platform/http/language'
import { deriveCartListings, type CartListing } from '../../catalog/listings/derive-cart-listings'
import { pictureOrNull } from '../../catalog/media/pictures'
import { variantName, type ListedVariant } from '../../catalog/store/listing'
import { defaultWeightOf, readSettings } from '../../settings/read-settings'
import { findDiscount } from '../discounts/discount-codes'
import { methodName } from '../names/delivery-name'
import type { DiscountTerms } from '../store/discounts'
import { findMethods } from '../store/shipping-methods'
import { chosenMethod, listDeliveries, requireCharge } from './fit-deliveries'
import { offeredPayments, offeredWallets } from './offered-payments'

/** What an order copies besides, so that staff can read it in their own language. */
type LineNames = Record<'names' | 'variantNames', Record<Locale, string>>

export interface PricedCart extends Quote {
  lines: (QuoteLine &
    LineNames & { image: string | null; weight: number | null; cost: number | null })[]
  /** What a seller takes off each line, beside what the code left of that line. */
  manual: { off: number; of: number }[]
  method: ShippingMethod | null
  code: DiscountTerms | null
  settings: Setting
}

/** What the shopper may see of it. */
export function toQuote(cart: PricedCart): Quote {
  const { code: _code, settings: _settings, method: _method, manual: _manual, ...quote } = cart
  const lines = quote.lines.map(
    ({ names: _names, variantNames: _variantNames, weight: _weight, cost: _cost, ...line }) => line,
  )
  return { ...quote, lines }
}

/** A variant as it is sold today. */
export type Sellable = Omit<PricedCart['lines'][number], keyof LineTotals | 'quantity'>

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
    available: availableToOrder(variant),
    weight: variant.weight,
    cost: listing.costs.get(variant.id) ?? null,
    pickupOnly: listing.pickupOnly,
  }
}

function customItem(variantId: string, { name, price }: { name: string; price: number }): Sellable {
  return {
    ...{ variantId, name, unitPrice: price, productId: NO_PRODUCT, available: MAX_LINE_QUANTITY },
    ...{ names: inEachLocale(() => name), variantNames: inEachLocale(() => '') },
    ...{ slug: '', variantName: '', options: {}, pickupOnly: false },
    ...{ sku: null, image: null, picture: null, compareAtPrice: null, weight: null, cost: null },
  }
}

/** By id. Prices come from the products themselves: never from the client, a cache or a stored listing. */
export async function findSellable(
  req: PayloadRequest,
  variantIds: string[],
  { byStaff, locale }: { byStaff: boolean; locale: Locale },
): Promise<Map<string, Sellable>> {
  const listings = await deriveCartListings(req, { variantIds, visible: !byStaff })
  return new Map(
    listings.flatMap((listing) =>
      listing.variants
        .filter(({ price }) => price > 0)
        .map((variant) => [variant.id, describeLine(listing, variant, locale)] as const),
    ),
  )
}

/**
 * Only a cart `byStaff` may have custom items and manual discounts, which a shopper's schema drops.
 * `credit` is the part that a gift card pays, which leaves less for a method to take.
 */
export async function priceCart(
  req: PayloadRequest,
  cart: CounterCart,
  { byStaff = false, credit = 0 } = {},
): Promise<PricedCart> {
  const asked = byVariant(cart.lines)
  const variantIds = asked.map(({ variantId }) => variantId)
  const locale = languageOf(req)
  const [settings, methods, onSale] = await Promise.all([
    readSettings(req),
    findMethods(req),
    findSellable(req, variantIds, { byStaff, locale }),
  ])
  const { delivery, discountCode, postalCode } = cart
  const method = delivery ? chosenMethod(methods, delivery, { byStaff }) : null

  for (const { variantId, custom } of asked)
    if (custom) onSale.set(variantId, customItem(variantId, custom))

  const lines = asked.flatMap(({ variantId, quantity }) => {
    const found = onSale.get(variantId)
    return found ? { ...found, quantity } : []
  })
  const { currency, taxRate } = settings
  const packing = { defaultWeight: defaultWeightOf(settings), postalCode }
  const chargeOf = (by: ShippingMethod | null, packed: ParcelLine[] = lines): Charge =>
    by ? requireCharge(by, parcelOf(packed, packing)) : NO_CHARGE

  const charge = method && chargeOf(method)
  const { subtotal } = computeTotals({ lines, taxRate, charge: NO_CHARGE })
  const discount = discountCode ? await findDiscount(req, discountCode, { subtotal, charge }) : null
  const sold = asked.filter(({ variantId }) => onSale.has(variantId))
  const manual = { lines: sold.map((line) => line.discount), sale: cart.discount }
  // The options and the order share these, so an option's price is the order's.
  const purchase = { lines, taxRate, discount, manual }
  const totalsBy = (by: ShippingMethod | null): Totals & Pick<PricedCart, 'lines'> =>
    computeTotals({ ...purchase, charge: chargeOf(by) })
  const orderableBy = (by: ShippingMethod | null): Totals =>
    orderableTotals({ ...purchase, charge: chargeOf(by, inStock(lines)) })

  const totals = totalsBy(method)
  const byCode = computeTotals({ lines, taxRate, discount, charge: NO_CHARGE }).lines
  return {
    ...totals,
    manual: byCode.map(({ total: of }, index) => ({
      of,
      off: of - (totals.lines[index]?.total ?? 0),
    })),
    orderable: orderableBy(method),
    ...listDeliveries(methods, parcelOf(lines, packing), {
      locale,
      pricesOf: (by) => ({
        price: totalsBy(by).shipping,
        orderablePrice: orderableBy(by).shipping,
      }),
    }),
    method,
    deliveryName: method && methodName(method, locale),
    unavailable: variantIds.filter((variantId) => !onSale.has(variantId)),
    currency,
    discountCode: discount?.code ?? null,
    code: discount,
    paymentMethods: offeredPayments(settings, { total: totals.total - credit, currency, delivery }),
    wallets: offeredWallets(settings),
    settings,
  }
}

export function manualDiscountOf({ manual }: PricedCart): number {
  return sum(manual.map(({ off }) => off))
}

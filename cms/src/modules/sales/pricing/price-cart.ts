import { sum } from '@vitrina/shared/platform/sum'
import type { CounterCart } from '@vitrina/shared/sales/counter-schemas'
import { byVariant } from '@vitrina/shared/sales/order-changes'
import type { Quote, QuoteLine } from '@vitrina/shared/sales/order-views'
import {
  NO_CHARGE,
  parcelOf,
  shippingCost,
  type Charge,
  type ParcelLine,
} from '@vitrina/shared/sales/shipping-rates'
import type { ShippingMethod } from '@vitrina/shared/sales/staff-shipping'
import { computeTotals, inStock, orderableTotals, type Totals } from '@vitrina/shared/sales/totals'
import type { PayloadRequest } from 'payload'
import type { Setting } from '../../../payload-types'
import { languageOf } from '../../../platform/http/language'
import { defaultWeightOf, readSettings } from '../../settings/read-settings'
import { methodName } from '../names/delivery-name'
import { findMethods } from '../store/shipping-methods'
import { explainPromotions } from './explain-promotions'
import { findPromotions, type CartPromotion } from './find-promotions'
import { chosenMethod, listDeliveries, requireCharge } from './fit-deliveries'
import { offeredPayments, offeredWallets } from './offered-payments'
import { customItem, findPricedListings, sellableIn, type Sellable } from './sellable'

export interface PricedCart extends Quote {
  lines: (QuoteLine & Sellable)[]
  /** What a seller takes off each line, beside what the promotion left of that line. */
  manual: { off: number; of: number }[]
  method: ShippingMethod | null
  /** The promotions that it uses, its code among them. */
  applied: CartPromotion[]
  settings: Setting
}

/** What the shopper may see of it. */
export function toQuote(cart: PricedCart): Quote {
  const {
    applied: _applied,
    settings: _settings,
    method: _method,
    manual: _manual,
    ...quote
  } = cart
  const lines = quote.lines.map((priced) => {
    const { names: _names, variantNames: _variantNames, weight: _weight, ...rest } = priced
    const { cost: _cost, saleId: _saleId, listPrice: _listPrice, ...line } = rest
    return line
  })
  return { ...quote, lines }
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
  const [settings, methods, listings] = await Promise.all([
    readSettings(req),
    findMethods(req),
    findPricedListings(req, variantIds, { byStaff }),
  ])
  const sellable = sellableIn(listings, locale)
  const { delivery, postalCode } = cart
  const method = delivery ? chosenMethod(methods, delivery, { byStaff }) : null

  for (const { variantId, custom } of asked)
    if (custom) sellable.set(variantId, customItem(variantId, custom))

  const lines = asked.flatMap(({ variantId, quantity }) => {
    const found = sellable.get(variantId)
    return found ? { ...found, quantity } : []
  })
  const { currency, taxRate } = settings
  const packing = { defaultWeight: defaultWeightOf(settings), postalCode }
  const chargeOf = (by: ShippingMethod | null, packed: ParcelLine[] = lines): Charge =>
    by ? requireCharge(by, parcelOf(packed, packing)) : NO_CHARGE

  const charge = method && chargeOf(method)
  const promotions = await findPromotions(req, { cart, lines, listings, charge, byStaff })
  const sold = asked.filter(({ variantId }) => sellable.has(variantId))
  const manual = { lines: sold.map((line) => line.discount), sale: cart.discount }
  // The options and the order share these, so an option's price is the order's.
  const purchase = { lines, taxRate, promotions, manual }
  const totalsBy = (by: ShippingMethod | null): Totals & Pick<PricedCart, 'lines'> =>
    computeTotals({ ...purchase, charge: chargeOf(by) })
  const orderableBy = (by: ShippingMethod | null): Totals =>
    orderableTotals({ ...purchase, charge: chargeOf(by, inStock(lines)) })

  const totals = totalsBy(method)
  const promoted = computeTotals({ lines, taxRate, promotions, charge: NO_CHARGE }).lines
  const spent = totals.subtotal - totals.discount
  const paysShipping = !charge || shippingCost(charge, spent) > shippingCost(charge, spent, true)
  return {
    ...totals,
    manual: promoted.map(({ total: of }, index) => ({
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
    unavailable: variantIds.filter((variantId) => !sellable.has(variantId)),
    currency,
    ...explainPromotions(promotions, { lines, paysShipping, locale, currency }),
    paymentMethods: await offeredPayments(req, settings, {
      total: totals.total - credit,
      currency,
      delivery,
    }),
    wallets: offeredWallets(settings),
    settings,
  }
}

export function manualDiscountOf({ manual }: PricedCart): number {
  return sum(manual.map(({ off }) => off))
}

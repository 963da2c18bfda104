import type { QuoteRequest } from '@vitrina/shared/sales/order-schemas'
import {
  chargeFor,
  isMisfit,
  NO_CHARGE,
  parcelOf,
  type ShippingTerms,
} from '@vitrina/shared/sales/shipping-rates'
import { computeTotals, orderableTotals } from '@vitrina/shared/sales/totals'
import { http, HttpResponse } from 'msw'
import { addToCart } from '~/shop/store/cart-store'
import { mockApi, refusal } from '~/testing/mock-api'
import { site } from '~/testing/site-fixture'

export const shirt = { variantId: 'shirt', productId: 1, name: 'Linen shirt', price: 58_000 }
export const tote = { variantId: 'tote', productId: 2, name: 'Palm tote', price: 45_000 }

export function fillCart(...products: (typeof shirt)[]) {
  for (const product of products) addToCart({ ...product, quantity: 1 })
}

/** Answers quotes from the state that it returns, which a test may change at any time. */
export function mockShop() {
  const shop = {
    isDown: false,
    paymentMethods: ['transfer', 'in-store'],
    wallets: [],
    /** The shopper's own orders that hold goods. */
    unpaid: [] as object[],
    /** What quotes say of promotions. */
    said: { outdoneCode: null, promotions: [], nextPromotions: [], discountNotes: [] } as object,
    /** Percent off, by code. */
    codes: { HOLA10: 10 } as Record<string, number>,
    methods: [
      { key: 'pickup', name: 'Store pickup', rates: [{ price: 0 }] },
      { key: 'standard', name: 'Standard Shipping', rates: [{ price: 9900 }], freeAbove: 150000 },
      { key: 'express', name: 'Express Shipping', rates: [{ price: 19900 }] },
    ] as (ShippingTerms & { name: string })[],
    shirt: { ...shirt, options: {}, available: 5, isSold: true, pickupOnly: false },
    tote: { ...tote, options: {}, available: 5, isSold: true, pickupOnly: false },
  }
  mockApi.use(
    http.post('/api/shop/unpaid-orders', () => HttpResponse.json({ items: shop.unpaid })),
    http.post<never, QuoteRequest>('/api/shop/quote', async ({ request }) => {
      if (shop.isDown) return refusal('unavailable')
      const { lines, delivery, postalCode, discountCode = null } = await request.json()
      if (postalCode?.startsWith('00')) return refusal('invalid', { fields: { postalCode: 'No.' } })
      const percent = shop.codes[discountCode ?? '']
      if (discountCode && !percent)
        return refusal('discount_unavailable', { fields: { discountCode: 'No such code.' } })
      const promotions = [{ id: 'code', kind: 'percent', percent } as const]
      const asked = lines.map((line) => {
        const product = line.variantId === 'shirt' ? shop.shirt : shop.tote
        return { ...product, ...line, unitPrice: product.price, variantName: '', picture: null }
      })
      const sold = asked.filter((line) => line.isSold)
      const parcel = parcelOf(sold, { defaultWeight: 500, postalCode })
      const fits = shop.methods.map((method) => ({ ...method, fit: chargeFor(method, parcel) }))
      const options = fits.flatMap(({ fit, ...method }) =>
        isMisfit(fit) ? [] : { ...method, fit },
      )
      const unfit = fits.flatMap(({ key, name, fit }) =>
        isMisfit(fit) ? { key, name, reason: fit } : [],
      )
      const chosen = options.find(({ key }) => key === delivery)
      if (delivery && !chosen)
        return refusal('invalid', { fields: { delivery: 'It does not fit.' } })
      const purchase = {
        lines: sold,
        charge: chosen?.fit ?? NO_CHARGE,
        taxRate: site.taxRate,
        promotions,
      }
      return HttpResponse.json({
        deliveryName: chosen?.name ?? null,
        deliveryOptions: options.map(({ key, name, fit }) => ({
          ...{ key, name, estimate: '', freeAbove: fit.freeAbove },
          price: computeTotals({ ...purchase, charge: fit }).shipping,
          orderablePrice: orderableTotals({ ...purchase, charge: fit }).shipping,
        })),
        unfitDeliveries: unfit,
        noShipping: options.some(({ key }) => key !== 'pickup') ? null : (unfit[0]?.reason ?? null),
        ...computeTotals(purchase),
        orderable: orderableTotals(purchase),
        discountCode,
        ...shop.said,
        wallets: shop.wallets,
        unavailable: asked.filter((line) => !line.isSold).map((line) => line.variantId),
        currency: 'MXN',
        paymentMethods: shop.paymentMethods,
      })
    }),
  )
  return shop
}

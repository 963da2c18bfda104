import { displayPhone } from '@vitrina/shared/people/phone-links'
import { byVariant } from '@vitrina/shared/sales/order-changes'
import type { OrderView } from '@vitrina/shared/sales/order-views'
import { saveDraftValue } from '~/shop/store/checkout-draft'
import { postalCodeStore } from '~/shop/store/postal-code-store'
import { topUpCart } from '../cart/top-up-cart'

function under(prefix: string, parts: object | null): [string, unknown][] {
  return Object.entries(parts ?? {}).map(([name, value]) => [`${prefix}.${name}`, value])
}

/** Puts an order's goods in the cart, and what was typed for it in checkout's draft. */
export function backToCart(order: OrderView): void {
  topUpCart(
    byVariant(order.lines).map(({ variantId, productId, name, unitPrice: price, quantity }) => ({
      variantId,
      productId,
      name,
      price,
      quantity,
    })),
  )

  const { customer, address, invoice, delivery, payment, discountCode, note } = order
  const typed = [
    ...under(
      'customer',
      order.erasure ? null : { ...customer, phone: displayPhone(customer.phone ?? '') },
    ),
    ...under('address', address),
    ...under('invoice', invoice),
    ...Object.entries({ delivery, payment, discountCode, note, invoicing: invoice && 'yes' }),
  ]
  for (const [name, value] of typed) saveDraftValue(name, String(value ?? ''))
  if (address) postalCodeStore.set(address.postalCode)
}

import type { SoldLine } from '@vitrina/shared/sales/order-views'
import type { ShopEvent } from '~/shop/store/shop-events'

export interface Page {
  address: string
  title: string
  referrer: string
}

export interface Item {
  /** As in the product feed, so that ads can match it. */
  id: string
  name: string
  variant?: string
  /** Of one unit, after discounts. */
  price: number
  quantity: number
}

/** Amounts are in pesos, as the vendors take them. */
export interface Goods {
  currency: string
  value: number
  items: Item[]
  order?: { id: string; shipping: number; tax: number }
}

/** All that a vendor is told. */
export type Report = { page: Page } & ({ type: 'page' } | { type: ShopEvent['type']; goods: Goods })

const pesos = (centavos: number): number => Math.round(centavos) / 100

type Line = Omit<SoldLine, 'variantName'> & Partial<SoldLine>

function itemOf({ variantId, name, variantName, quantity, total }: Line): Item {
  return {
    id: variantId,
    name,
    variant: variantName || undefined,
    price: pesos(total / quantity),
    quantity,
  }
}

function goodsIn(lines: Line[], total: number, currency: string): Goods {
  return { currency, value: pesos(total), items: lines.map(itemOf) }
}

/** Field by field, so that nothing personal can come along. `currency` is the shop's. */
export function goodsOf(event: ShopEvent, currency: string): Goods | undefined {
  switch (event.type) {
    case 'view': {
      const { name, variants } = event.product
      // With none chosen, the page shows the lowest price.
      const variant = event.variant ?? [...variants].sort((a, b) => a.price - b.price)[0]
      if (!variant) return undefined
      const line = { variantId: variant.id, name, quantity: 1, total: variant.price }
      return goodsIn([line], line.total, currency)
    }
    case 'cart': {
      const total = event.line.price * event.line.quantity
      return goodsIn([{ ...event.line, total }], total, currency)
    }
    case 'checkout':
      return goodsIn(event.quote.lines, event.quote.total, event.quote.currency)
    case 'purchase': {
      const { number, total, contents } = event.order
      if (!contents) return undefined
      const order = {
        id: String(number),
        shipping: pesos(contents.shipping),
        tax: pesos(contents.tax),
      }
      return { ...goodsIn(contents.lines, total, contents.currency), order }
    }
  }
}

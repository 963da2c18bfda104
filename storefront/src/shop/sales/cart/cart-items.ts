import type { Quote, QuoteLine } from '@vitrina/shared/sales/order-views'
import type { Look, Looks } from '~/shop/store/cart-looks'
import type { CartLine } from '~/shop/store/cart-store'

/** A line of the cart, beside what the shop now says of it. */
export type CartItem = {
  line: CartLine
  /** Missing when it is no longer sold, or not priced yet. */
  quoted?: QuoteLine
  /** From the quote, or else as this browser remembers it. */
  look: Omit<Look, 'variantName'> & { variantName?: string }
  /** With its options, to tell two sizes of one product apart. */
  label: string
  isGone: boolean
  isShort: boolean
}

function plainLook({ name, price }: CartLine): CartItem['look'] {
  return { name, options: {}, picture: null, unitPrice: price }
}

export function cartItems(lines: CartLine[], quote?: Quote, looks: Looks = {}): CartItem[] {
  return lines.map((line) => {
    const quoted = quote?.lines.find(({ variantId }) => variantId === line.variantId)
    const isGone = quote?.unavailable.includes(line.variantId) ?? false
    const look = quoted ?? looks[line.variantId] ?? plainLook(line)
    return {
      line,
      quoted,
      look,
      label: look.variantName ? `${look.name} (${look.variantName})` : look.name,
      isGone,
      isShort: isGone || (quoted !== undefined && quoted.available < line.quantity),
    }
  })
}

export function hasNewPrice({ line, quoted }: CartItem): boolean {
  return quoted !== undefined && quoted.unitPrice !== line.price
}

/** The line as the quote's `orderable` totals count it, before any discount. */
export function orderableLine(line: QuoteLine): QuoteLine {
  const quantity = Math.min(line.quantity, line.available)
  return { ...line, quantity, discount: 0, total: quantity * line.unitPrice }
}

import { quantityOf } from '@vitrina/shared/sales/order-changes'
import { addToCart, cartLines, type CartLine } from '~/shop/store/cart-store'

/** Adds what the cart lacks of these lines, since she may have put some of them in it again. */
export function topUpCart(lines: CartLine[]): void {
  for (const line of lines)
    addToCart({ ...line, quantity: line.quantity - quantityOf(cartLines(), line.variantId) })
}

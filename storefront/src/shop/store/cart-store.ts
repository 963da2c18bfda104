import { withoutBought, type BasketLine } from '@vitrina/shared/people/basket'
import { MAX_CART_LINES, MAX_LINE_QUANTITY } from '@vitrina/shared/people/cart-limits'
import { isRecord } from '@vitrina/shared/platform/is-record'
import { countUnits } from '@vitrina/shared/sales/count-units'
import { createLocalStore, useLocalStore } from '~/lib/local-store'
import { forgetLooksExcept } from './cart-looks'
import { announce } from './shop-events'

export type CartLine = BasketLine

type StoredCart = { version: 1; lines: CartLine[] }

/** One id that the shop can't read would have it refuse to price the whole cart. */
const VARIANT_ID = /^\S{1,64}$/

export function isCartLine(line: unknown): line is CartLine {
  return (
    isRecord(line) &&
    typeof line.variantId === 'string' &&
    VARIANT_ID.test(line.variantId) &&
    typeof line.name === 'string' &&
    Number.isInteger(line.productId) &&
    Number.isInteger(line.price) &&
    Number.isInteger(line.quantity) &&
    Number(line.quantity) >= 1 &&
    Number(line.quantity) <= MAX_LINE_QUANTITY
  )
}

function parseCart(stored: unknown): StoredCart {
  const isCurrent = isRecord(stored) && stored.version === 1
  const lines = isCurrent && Array.isArray(stored.lines) ? stored.lines.filter(isCartLine) : []
  const byVariant = new Map(lines.map((line) => [line.variantId, line]))
  return { version: 1, lines: [...byVariant.values()].slice(0, MAX_CART_LINES) }
}

export const CART_KEY = 'vitrina.cart'

const store = createLocalStore({ key: CART_KEY, empty: parseCart(null), parse: parseCart })

export const cartLines = (): CartLine[] => store.get().lines

function save(lines: CartLine[]): void {
  forgetLooksExcept(lines.map(({ variantId }) => variantId))
  store.set({ version: 1, lines })
}

/** Adds as many as fit beside those already in the cart, and returns how many that was. */
export function addToCart(line: CartLine, available = MAX_LINE_QUANTITY): number {
  const lines = cartLines()
  const existing = lines.find(({ variantId }) => variantId === line.variantId)
  const held = existing?.quantity ?? 0
  const added = Math.min(line.quantity, Math.min(available, MAX_LINE_QUANTITY) - held)
  if (added < 1 || (!existing && lines.length >= MAX_CART_LINES)) return 0

  const updated = { ...line, quantity: held + added }
  save(existing ? lines.map((each) => (each === existing ? updated : each)) : [...lines, updated])
  announce({ type: 'cart', line: { ...line, quantity: added } })
  return added
}

export function setCartQuantity(variantId: string, quantity: number): void {
  if (quantity < 1) return removeFromCart(variantId)
  const allowed = Math.min(quantity, MAX_LINE_QUANTITY)
  const lines = cartLines()
  const line = lines.find((each) => each.variantId === variantId)
  save(lines.map((each) => (each === line ? { ...each, quantity: allowed } : each)))
  if (line && allowed > line.quantity)
    announce({ type: 'cart', line: { ...line, quantity: allowed - line.quantity } })
}

export function removeFromCart(variantId: string): void {
  save(cartLines().filter((line) => line.variantId !== variantId))
}

export function subtractFromCart(bought: Pick<CartLine, 'variantId' | 'quantity'>[]): void {
  save(withoutBought(cartLines(), bought))
}

export function clearCart(): void {
  save([])
}

export const replaceCart = save

export const subscribeToCart = store.subscribe

export function useCartLines(): CartLine[] {
  return useLocalStore(store).lines
}

export function useCartCount(): number {
  return countUnits(useCartLines())
}

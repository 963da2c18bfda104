import { MAX_LINE_QUANTITY } from '../people/cart-limits'

export const STOCK_STATUSES = ['in-stock', 'low-stock', 'out-of-stock'] as const
export type StockStatus = (typeof STOCK_STATUSES)[number]

export const LOW_STOCK = 10

/** Units on hand, or null for a variant whose stock isn't tracked. */
export type Stock = number | null

export function stockStatus(stock: Stock): StockStatus {
  if (stock === null || stock > LOW_STOCK) return 'in-stock'
  return stock > 0 ? 'low-stock' : 'out-of-stock'
}

/** A product's stock sums its tracked variants. One untracked variant keeps it in stock. */
export function productStock(variants: Stock[]): { stock: Stock; status: StockStatus } {
  const tracked = variants.filter((stock) => stock !== null)
  const stock = tracked.length > 0 ? tracked.reduce((total, units) => total + units) : null
  return { stock, status: stockStatus(tracked.length < variants.length ? null : stock) }
}

/** How many a shopper may order. A variant without a price can't be ordered at all. */
export function availableToOrder(variant: { price: number; stock: Stock }): number {
  return variant.price > 0 ? Math.min(variant.stock ?? Infinity, MAX_LINE_QUANTITY) : 0
}

import { MAX_LINE_QUANTITY } from '../people/cart-limits'

export const STOCK_STATUSES = ['in-stock', 'low-stock', 'out-of-stock'] as const
export type StockStatus = (typeof STOCK_STATUSES)[number]

/** Below the most that a shopper sees, so that "only 99 left" is never said of more. */
export const MAX_LOW_STOCK = MAX_LINE_QUANTITY - 1

/** Units on hand, or null for a variant whose stock isn't tracked. */
export type Stock = number | null

export function stockStatus(stock: Stock, lowStock: number): StockStatus {
  if (stock === null || stock > lowStock) return 'in-stock'
  return stock > 0 ? 'low-stock' : 'out-of-stock'
}

/** The sum of a product's tracked variants. */
export function totalStock(variants: Stock[]): Stock {
  const tracked = variants.filter((stock) => stock !== null)
  return tracked.length > 0 ? tracked.reduce((total, units) => total + units) : null
}

/** One untracked variant keeps a product in stock. */
export function productStock(
  variants: Stock[],
  lowStock: number,
): { stock: Stock; status: StockStatus } {
  const stock = totalStock(variants)
  return { stock, status: stockStatus(variants.includes(null) ? null : stock, lowStock) }
}

/** How many a shopper may order. A variant without a price can't be ordered at all. */
export function availableToOrder(variant: { price: number; stock: Stock }): number {
  return variant.price > 0 ? Math.min(variant.stock ?? Infinity, MAX_LINE_QUANTITY) : 0
}

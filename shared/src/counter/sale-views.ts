import type { Picture } from '../media/picture'
import type { Quote } from '../orders/order-views'

export interface SaleVariant {
  id: string
  /** As in "M / Negro". Empty for a product without options. */
  name: string
  price: number
  /** Null when untracked. */
  stock: number | null
  /** How many one sale may take. 0 while it has no price. */
  available: number
}

export interface SaleProduct {
  id: number
  name: string
  picture: Picture | null
  price: number
  priceVaries: boolean
  visible: boolean
  variants: SaleVariant[]
}

/** `GET /api/staff/sales/products`, with hidden products too. It takes `q`, `page` and `limit`. */
export interface SaleProductList {
  total: number
  page: number
  pages: number
  items: SaleProduct[]
}

/** `POST /api/staff/sales/quote`. A code that doesn't apply is left out, with the reason. */
export interface SaleQuote extends Quote {
  codeProblem?: string
}

import type { Picture } from '../platform/picture'
import type { Quote } from './order-views'

export interface CounterVariant {
  id: string
  /** As in "M / Negro". Empty for a product without options. */
  name: string
  price: number
  /** Null when untracked. */
  stock: number | null
  /** How many one sale may take. 0 while it has no price. */
  available: number
}

export interface CounterProduct {
  id: number
  name: string
  picture: Picture | null
  price: number
  priceVaries: boolean
  visible: boolean
  variants: CounterVariant[]
}

/** `GET /api/staff/sales/products`, with hidden products too. It takes `q`, `page` and `limit`. */
export interface CounterProductList {
  total: number
  page: number
  pages: number
  items: CounterProduct[]
}

/** `POST /api/staff/sales/quote`. A code that doesn't apply is left out, with the reason. */
export interface CounterQuote extends Quote {
  codeProblem?: string
}

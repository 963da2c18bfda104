import type { Locale } from '../i18n/locales'
import type { Page } from '../platform/page'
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
  /** After any sale, as its variants' are. */
  price: number
  compareAtPrice?: number | null
  priceVaries: boolean
  visible: boolean
  variants: CounterVariant[]
}

/**
 * `GET /api/staff/sales/products`, with hidden products too. It takes `q`, `id`, `page` and `limit`.
 * With `code`, it has only the variants whose barcode or SKU that is.
 */
export interface CounterProductList extends Page<CounterProduct> {
  /** When its stock was read, by the server's clock. */
  asOf: string
}

/** `POST /api/staff/sales/quote`. A code that doesn't apply is left out, with the reason. */
export interface CounterQuote extends Quote {
  codeProblem?: string
  /** The part of `discount` that the seller gives. */
  manualDiscount: number
  /** The percentage of a line that this person may take off. */
  discountLimit: number
  isPastLimit: boolean
}

export interface TicketRow {
  label: string
  value: string
}

/** `GET /api/staff/orders/{number}/ticket`: plain text, in its `language` or else the order's. */
export interface Ticket {
  language: Locale
  /** Its buyer's. */
  email: string | null
  phone: string | null
  shop: string
  /** The shop's address and phone. */
  contact: string[]
  title: string
  facts: string[]
  items: { name: string; detail: string; quantity: number; amount: string }[]
  /** The last is the total. */
  totals: TicketRow[]
  payments: TicketRow[]
  notes: string[]
  /** To its order's page, where the invoice is asked for. */
  link: { label: string; url: string }
  /** All of it, for a chat. */
  message: string
}

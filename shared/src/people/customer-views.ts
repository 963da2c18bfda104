import type { CustomerAddress } from './customer-address'

export const CONSENT_SOURCES = ['staff', 'shopify', 'woocommerce', 'tiendanube', 'sheet'] as const
export type ConsentSource = (typeof CONSENT_SOURCES)[number]

/** A customer's answer about marketing. One who was never asked has none, which is not a yes. */
export interface Consent<Moment = string> {
  accepts: boolean
  /** When they answered, or else when the shop recorded it. */
  at: Moment
  source: ConsentSource
}

export interface CustomerTotals {
  /** Cancelled orders don't count, here or in `lastOrderAt`. */
  orders: number
  /** Paid less refunded. */
  spent: number
  lastOrderAt: string | null
  /** Neither delivered nor cancelled. */
  undelivered: number
}

export interface CustomerRow extends CustomerTotals {
  id: string
  name: string
  email: string | null
  phone: string | null
}

/** `GET /api/staff/customers`, newest first. It takes `q`, `page` and `limit`. */
export interface CustomerList {
  total: number
  page: number
  pages: number
  items: CustomerRow[]
}

/** `GET /api/staff/customers/{id}`. Their orders are at `/api/staff/orders?customer={id}`. */
export interface CustomerView extends CustomerRow {
  notes: string
  since: string
  addresses: (CustomerAddress & { id: string })[]
  marketing: Consent | null
}

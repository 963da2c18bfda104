import type { Locale } from '../i18n/locales'
import type { Page } from '../platform/page'
import type { CustomerAddress } from './customer-address'

/** Where in the shop someone can ask for the newsletter. */
export const SIGN_UP_PLACES = ['footer', 'section', 'checkout'] as const
export type SignUpPlace = (typeof SIGN_UP_PLACES)[number]

export const CONSENT_SOURCES = [
  'staff',
  'shopify',
  'woocommerce',
  'tiendanube',
  'sheet',
  ...SIGN_UP_PLACES,
  'unsubscribed',
] as const
export type ConsentSource = (typeof CONSENT_SOURCES)[number]

/** A customer's answer about marketing. One who was never asked has none, which is not a yes. */
export interface Consent<Moment = string> {
  accepts: boolean
  /** When they answered, or else when the shop recorded it. */
  at: Moment
  source: ConsentSource
  /** Of a yes that was confirmed by email: her language, and the sentence that she agreed to. */
  locale?: Locale
  wording?: string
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
export type CustomerList = Page<CustomerRow>

/** `GET /api/staff/customers/{id}`. Their orders are at `/api/staff/orders?customer={id}`. */
export interface CustomerView extends CustomerRow {
  notes: string
  since: string
  addresses: (CustomerAddress & { id: string })[]
  marketing: Consent | null
}

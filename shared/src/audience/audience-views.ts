import type { Consent } from '../people/customer-views'
import type { Page } from '../platform/page'

// Each list takes `q`, `page` and `limit`.

export interface AwaitedVariant {
  variantId: string
  name: string
  variantName: string
  /** The longest waiting first. */
  people: { email: string; since: string }[]
}

/** `GET /api/staff/stock-alerts`, the most awaited first. */
export type WaitingList = Page<AwaitedVariant>

export interface UnfinishedPurchase {
  id: string
  /** The number of an order that expired. Null for a checkout that was left. */
  order: number | null
  name: string
  email: string | null
  /** When it expired, or when she last typed. */
  at: string
  /** As in "2 × Blusa (M)". */
  goods: string[]
  /** A checkout's is as she left it, without shipping. */
  total: number
  currency: string
  /** Opens a chat with a message ready. Null without a phone. */
  whatsAppUrl: string | null
  remindedAt: string | null
}

/** `GET /api/staff/unfinished-purchases`, newest first. */
export interface UnfinishedList extends Page<UnfinishedPurchase> {
  sendsReminders: boolean
}

export interface Subscriber extends Consent {
  /** The customer's. */
  id: string
  name: string
  email: string
}

/** `GET /api/staff/subscribers`, newest first. */
export type SubscriberList = Page<Subscriber>

/** How long an unfinished purchase stays in the list. */
export const UNFINISHED_DAYS = 30

/** How long after it was left its reminder goes. */
export const REMINDER_HOURS = 4

import type { Locale } from '../i18n/locales'
import type { Page } from './page'

export const ACTIVITY_KINDS = [
  'price',
  'stock',
  'order',
  'settings',
  'role',
  'discount',
  'erasure',
  'customers',
  'shipping',
  'giftCard',
  'till',
  'connection',
] as const
export type ActivityKind = (typeof ACTIVITY_KINDS)[number]

type Value = string | number | boolean | null

export interface Change {
  /**
   * A variant's name, a setting's path, an order's move or a stock movement's reason. For a discount
   * or a shipping method, a field, `created` or `deleted`. For an erasure, `customer` (by staff) or `account` (one's own),
   * and `kept` or `finished`, with an order's number in `to`. For customers, what an import or its
   * undoing did, with how many in `to`, or `merged` or `emailGiven`. A discount's `manual` has the sale's
   * subtotal in `from`, and what the seller took off in `to`. For a gift card, `sold`, `recoded` or `cancelled`, with the amount in `to`.
   * For the till, `opened`, `in` or `out`, with the amount in `to`, or `closed`, with what was over or short.
   * For a connection, `connected`, `changed` or `disconnected`, with its name in `to`.
   */
  what: string
  from?: Value
  to?: Value
}

export interface ActivityEntry {
  id: string
  at: string
  /** The person's email. Null for a command run on the server, such as an import, and for one's own erasure. */
  by: string | null
  kind: ActivityKind
  /** A product's name, an order's number, a code or a person's email. Empty for settings and erasures. */
  subject: string
  /** The subject in each language, where it is the shop's own words, as for an import. */
  subjects?: Record<Locale, string>
  changes: Change[]
}

/** `GET /api/staff/activity`, newest first. It takes `kind`, `page` and `limit`. */
export type ActivityList = Page<ActivityEntry>

function flatten(value: unknown, path: string): [string, Value][] {
  if (typeof value === 'object' && value !== null) {
    return Object.entries(value).flatMap(([key, inner]) =>
      flatten(inner, path ? `${path}.${key}` : key),
    )
  }
  const isPlain =
    typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
  return isPlain && value !== '' ? [[path, value]] : []
}

/** What differs between two documents, by dotted path. */
export function changesBetween(before: object, after: object): Change[] {
  const [old, current] = [new Map(flatten(before, '')), new Map(flatten(after, ''))]
  return [...new Set([...old.keys(), ...current.keys()])]
    .filter((what) => old.get(what) !== current.get(what))
    .map((what) => ({ what, from: old.get(what) ?? null, to: current.get(what) ?? null }))
}

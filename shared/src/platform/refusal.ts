/** Every refusal of the shop's own endpoints, and its status. `refusal.<code>` is its message. */
export const REFUSAL_STATUSES = {
  invalid: 400,
  unauthorized: 401,
  code_required: 401,
  forbidden: 403,
  not_found: 404,
  out_of_stock: 409,
  price_changed: 409,
  discount_unavailable: 409,
  gift_card_unavailable: 409,
  key_reused: 409,
  stale_stock: 409,
  stale_preview: 409,
  edited_meanwhile: 409,
  not_allowed: 409,
  not_last_import: 409,
  undo_running: 409,
  payment_pending: 409,
  too_large: 413,
  rate_limited: 429,
  too_many_unpaid: 429,
  network_holds_too_much: 429,
  failed: 500,
  provider_failed: 502,
  unavailable: 503,
  disk_full: 507,
} as const

export type RefusalCode = keyof typeof REFUSAL_STATUSES

export interface RefusalDetails {
  /** `code_required`: names this sign-in, to finish it at `/api/shop/account/second-step`. */
  challenge?: string
  /** `out_of_stock`: what is left of each line that ran short. */
  shortages?: { variantId: string; available: number }[]
  /** `discount_unavailable`: an unpaid order of the same buyer has the code. */
  isHeldByOwnOrder?: true
  /** `price_changed`: the total as it is now. */
  total?: number
  /** `price_changed`: the automatic promotions that this buyer turned out not to get. */
  without?: string[]
  /** `stale_stock`: the count as it is now, or null if it is no longer tracked. */
  current?: { variantId: string; quantity: number | null }
}

export interface RefusalBody {
  error: RefusalDetails & {
    code: RefusalCode
    message: string
    /** Translated problems by dotted path, such as `customer.email` or `lines.0.quantity`. */
    fields?: Record<string, string>
  }
}

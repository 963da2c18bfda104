import type { Locale } from '@vitrina/shared/i18n/locales'
import type { DisputeOutcome, PaymentState, RefundState } from '@vitrina/shared/sales/ledger'
import type { PaymentMethod } from '@vitrina/shared/sales/payment-methods'
import type { ConnectionCheck } from '@vitrina/shared/settings/connections'

export const PROVIDER_TIMEOUT_MS = 6000

/** The same attempt always gives the same values, so that it can be sent again under its `key`. */
export interface Attempt {
  key: string
  method: PaymentMethod
  amount: number
  currency: string
  orderNumber: number
  /** What the buyer reads on the provider's page. */
  title: string
  email: string | null
  locale: Locale
  daysToPay: number
  /** The interest-free plans to offer. Null while the shop leaves that to the provider's account. */
  months: number[] | null
  returnUrl: string
  cancelUrl: string
}

export interface RefundReport {
  reference: string
  /** The key that we sent it under. One made in the provider's dashboard has none of ours. */
  key?: string
  /** Its provider gives no key back, so only its amount can tell that it is one of ours. */
  mayBeOurs?: boolean
  amount: number
  state: RefundState
}

/** A payment that was made, as the provider names it. */
export interface Charge {
  reference: string
  charge: string
  amount: number
}

export interface DisputeReport {
  reference: string
  /** Null until it is decided, and for an ending that doesn't say who has the money. */
  outcome: DisputeOutcome | null
  /** What losing it takes. The whole payment, unless given. */
  amount?: number
}

/** What a provider says of an attempt now. */
export interface PaymentReport {
  state: PaymentState
  amount: number
  currency: string
  /** The buyer agreed, and nothing is charged until `capture`. */
  approved?: boolean
  /** The last try was refused, though the page stays open for another. */
  declined?: boolean
  charge?: string
  voucher?: { url: string; expiresAt: string | null }
  refunds?: RefundReport[]
  disputed?: boolean
  /** The buyer's interest-free plan. */
  months?: number
  /** A status that the adapter doesn't know, as it came. If it is the payment's own, that is `pending`. */
  unknown?: string
}

export interface Webhook {
  body: Buffer
  headers: Headers
  query: URLSearchParams
}

/** A verified webhook only names a payment, by reference or charge. The facts come from `look`. */
export interface ProviderEvent {
  names: string[]
  /** For an event whose name is an attempt's `key`. */
  orderNumber?: number
  disputed?: boolean
}

/** Amounts are in centavos. A call that fails throws `ProviderError`. Never call in a transaction. */
export interface PaymentProvider {
  /** Tries the keys with a call that changes nothing. */
  check(): Promise<ConnectionCheck>
  start(attempt: Attempt): Promise<{ reference: string; url: string }>
  /** Null when the provider has no such attempt, or has dropped it. */
  look(reference: string): Promise<PaymentReport | null>
  /** For a provider that charges only when told to. False if refused; `look` has the last word. */
  capture?(reference: string): Promise<boolean>
  /** For a provider whose page charges by itself: stops it, unless the buyer has finished. */
  close?(reference: string): Promise<void>
  refund(
    paid: Charge,
    refund: { key: string; amount: number; currency: string },
  ): Promise<RefundReport>
  /** The latest dispute of a payment that is known to have one. */
  lookAtDispute(paid: Charge): Promise<DisputeReport | null>
  /** Null unless the provider really sent it. */
  readEvent(webhook: Webhook): Promise<ProviderEvent | null>
}

export class ProviderError extends Error {
  constructor(
    message: string,
    /** The HTTP status, if there was an answer. */
    readonly status?: number,
    readonly issue?: string,
  ) {
    super(message)
  }

  /** No answer, or "still working on that key": the same key will get the result later. */
  get isUnanswered(): boolean {
    return this.status === undefined || this.status === 409
  }

  /** The provider certainly did nothing, and would refuse again. */
  get isRefusal(): boolean {
    return !this.isUnanswered && this.status !== 429 && Number(this.status) < 500
  }
}

export function nullIfMissing(error: unknown): null {
  if (error instanceof ProviderError && error.status === 404) return null
  throw error
}

/** A status that is not in the table is never taken for paid or failed. */
export function stateIn(
  states: Record<string, PaymentState>,
  status: string,
): Pick<PaymentReport, 'state' | 'unknown'> {
  const state = Object.hasOwn(states, status) ? states[status] : undefined
  return state ? { state } : { state: 'pending', unknown: status }
}

import type { Locale } from '@vitrina/shared/i18n/locales'
import type { PaymentState, RefundState } from '@vitrina/shared/sales/ledger'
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
  returnUrl: string
  cancelUrl: string
}

export interface RefundReport {
  reference: string
  /** The key that we sent it under. One made in the provider's dashboard has none of ours. */
  key?: string
  amount: number
  state: RefundState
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
}

export interface Webhook {
  body: Buffer
  headers: Headers
  query: URLSearchParams
}

/** A verified webhook only names a payment, by reference or charge. The facts come from `look`. */
export interface ProviderEvent {
  names: string[]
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
    charge: string,
    refund: { key: string; amount: number; currency: string },
  ): Promise<RefundReport>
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

import { isRecord } from '@vitrina/shared/platform/is-record'
import type { OrderRequest } from '@vitrina/shared/sales/order-schemas'
import { createLocalStore } from '~/lib/local-store'

/**
 * An order that was sent and has had no definite answer. It is stored before it leaves, and its
 * key serves until the shop says yes or no, so no retry, reload or other tab makes a second order.
 */
export type Attempt = {
  key: string
  /** Every version sent under the key, newest first. At most one of them became an order. */
  requests: OrderRequest[]
  sentAt: number
}

/** Enough to show it and to empty the cart. The shop checks the rest. */
function isRequest(request: unknown): boolean {
  return (
    isRecord(request) &&
    Number.isInteger(request.expectedTotal) &&
    Array.isArray(request.lines) &&
    request.lines.every(isRecord)
  )
}

function isAttempt(stored: unknown): stored is Attempt {
  return (
    isRecord(stored) &&
    typeof stored.key === 'string' &&
    typeof stored.sentAt === 'number' &&
    Array.isArray(stored.requests) &&
    stored.requests.length > 0 &&
    stored.requests.every(isRequest)
  )
}

export const attemptStore = createLocalStore<Attempt | null>({
  key: 'vitrina.order-attempt',
  empty: null,
  parse: (stored) => (isAttempt(stored) ? stored : null),
})

import { DAY_MS, HOUR_MS, MINUTE_MS } from '@vitrina/shared/platform/durations'
import type { Order } from '../../../payload-types'
import { openDisputes, staleAttempts } from './payment-rows'

const SHORTEST_WAIT_MS = 5 * MINUTE_MS
const LONGEST_WAIT_MS = 2 * HOUR_MS
const SHARE_OF_AGE = 1 / 4

type Money = Pick<Order, 'status' | 'total' | 'payments' | 'refunds' | 'changes' | 'resolved'>

function undecidedRows({ payments, refunds }: Money): { state: string; startedAt: string }[] {
  return [...(payments ?? []), ...(refunds ?? [])].filter(
    ({ state }) => state === 'open' || state === 'pending',
  )
}

/**
 * The longer the newest undecided payment or refund has waited, the less often its provider is asked.
 * A voucher waits for days, and Stripe allows an account only so many reads. A dispute takes weeks.
 */
export function checkAgainAt(order: Money, now = Date.now()): Date {
  const ages = undecidedRows(order).map(({ startedAt }) => now - Date.parse(startedAt))
  if (ages.length === 0) return new Date(now + DAY_MS)
  const wait = Math.min(...ages) * SHARE_OF_AGE
  return new Date(now + Math.min(Math.max(wait, SHORTEST_WAIT_MS), LONGEST_WAIT_MS))
}

/** When to ask a provider about this order without waiting for a webhook. Null if all is decided. */
export function nextCheck(order: Money): string | null {
  const isDisputed = !order.resolved && openDisputes(order).length > 0
  if (undecidedRows(order).length === 0 && !isDisputed) return null
  // A page that can still take money for a paid, changed or cancelled order is closed at once.
  const isUrgent = staleAttempts(order).length > 0
  return (isUrgent ? new Date() : checkAgainAt(order)).toISOString()
}

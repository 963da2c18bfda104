import { isUnpaid } from '@vitrina/shared/orders/order-states'
import type { Order } from '../../payload-types'

export const CHECK_EVERY_MS = 5 * 60 * 1000

/** When to ask a provider about this order without waiting for a webhook. Null if all is decided. */
export function nextCheck(order: Order): string | null {
  const states = [...(order.payments ?? []), ...(order.refunds ?? [])].map(({ state }) => state)
  // A page that can still take money for a paid or cancelled order is closed at once.
  if (states.includes('open') && !isUnpaid(order)) return new Date().toISOString()
  const isUndecided = states.includes('open') || states.includes('pending')
  return isUndecided ? new Date(Date.now() + CHECK_EVERY_MS).toISOString() : null
}

import type { ProductView, VariantView } from '@vitrina/shared/catalog/catalog-views'
import type { BasketLine } from '@vitrina/shared/people/basket'
import type { PlacedOrder, Quote } from '@vitrina/shared/sales/order-views'
import { useEffect, useRef } from 'react'

export type ShopEvent =
  | { type: 'view'; product: ProductView; variant?: VariantView | null }
  /** The line has only the units that were added. */
  | { type: 'cart'; line: BasketLine }
  | { type: 'checkout'; quote: Quote }
  | { type: 'purchase'; order: Omit<PlacedOrder, 'token' | 'paymentUrl'> }

/** For analytics, whose code comes late or never: until then, the last few events wait here. */
export const waitingEvents: ShopEvent[] = []

export const ANNOUNCED = 'shop-event'
const MOST_WAITING = 20

/** Through the window, so that no listener's failure can reach the caller. */
export function announce(event: ShopEvent): void {
  if (waitingEvents.push(event) > MOST_WAITING) waitingEvents.shift()
  dispatchEvent(new Event(ANNOUNCED))
}

/** Once, as the component appears. */
export function useAnnounced(event: ShopEvent): void {
  const first = useRef(event)
  useEffect(() => announce(first.current), [])
}

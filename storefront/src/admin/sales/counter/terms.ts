import type { StaffChannel } from '@vitrina/shared/sales/channels'
import type { DeliveryMethod } from '@vitrina/shared/sales/delivery'
import type { Tender } from '@vitrina/shared/sales/tenders'

/** Handed over at the counter. No method's key has a space. */
export const NOW = 'right now'

export type Terms = {
  tender: Tender
  paid: boolean
  handover: typeof NOW | DeliveryMethod
  channel: StaffChannel
}

export const AT_THE_COUNTER: Terms = {
  tender: 'cash',
  paid: true,
  handover: NOW,
  channel: 'counter',
}

export function deliveryOf({ handover }: Terms): DeliveryMethod {
  return handover === NOW ? 'pickup' : handover
}

/** What isn't paid for stays in the shop. */
export function withPaid(terms: Terms, paid: boolean): Terms {
  return { ...terms, paid, handover: paid ? terms.handover : deliveryOf(terms) }
}

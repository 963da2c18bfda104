import type { StaffChannel } from '@vitrina/shared/sales/channels'
import type { DeliveryMethod } from '@vitrina/shared/sales/delivery'
import type { Tender } from '@vitrina/shared/sales/tenders'

export type Terms = {
  tender: Tender
  paid: boolean
  handover: 'now' | DeliveryMethod
  channel: StaffChannel
}

export const AT_THE_COUNTER: Terms = {
  tender: 'cash',
  paid: true,
  handover: 'now',
  channel: 'counter',
}

export function deliveryOf({ handover }: Terms): DeliveryMethod {
  return handover === 'now' ? 'pickup' : handover
}

/** What isn't paid for stays in the shop. */
export function withPaid(terms: Terms, paid: boolean): Terms {
  return { ...terms, paid, handover: paid ? terms.handover : deliveryOf(terms) }
}

import type { StaffChannel } from '@vitrina/shared/sales/channels'
import { needsAddress, type DeliveryMethod } from '@vitrina/shared/sales/delivery'
import { TENDERS, type Tender } from '@vitrina/shared/sales/tenders'

/** Handed over at the counter. No method's key has a space. */
export const NOW = 'right now'

export type Terms = {
  tender: Tender
  paid: boolean
  /** Not paid in full, but a part is paid now. */
  isLayaway: boolean
  handover: typeof NOW | DeliveryMethod
  channel: StaffChannel
}

export const AT_THE_COUNTER: Terms = {
  tender: 'cash',
  paid: true,
  isLayaway: false,
  handover: NOW,
  channel: 'counter',
}

export function deliveryOf({ handover }: Terms): DeliveryMethod {
  return handover === NOW ? 'pickup' : handover
}

/** Nobody comes to the counter to pay for a parcel. */
export function tendersFor(terms: Terms): readonly Tender[] {
  return terms.paid || terms.isLayaway || !needsAddress(deliveryOf(terms)) ? TENDERS : ['transfer']
}

/** What isn't paid for stays in the shop. */
export function withPaid(terms: Terms, paid: boolean): Terms {
  const handover = paid ? terms.handover : deliveryOf(terms)
  const next = { ...terms, paid, handover, isLayaway: terms.isLayaway && !paid }
  return tendersFor(next).includes(next.tender) ? next : { ...next, tender: 'transfer' }
}

/** Someone has to receive a parcel, or come back for an apartado. */
export function needsBuyer(terms: Terms): boolean {
  return terms.isLayaway || needsAddress(deliveryOf(terms))
}

import type { Page } from '../platform/page'
import type { RECEIVING, REFUNDING, Tender } from './tenders'

export type ByTender = Record<Tender, number>

export interface CashMovement {
  at: string
  by: string | null
  /** Below 0 for cash that was taken out. */
  amount: number
  reason: string
}

/** One opening of the till, until its count. */
export interface Till {
  id: string
  currency: string
  openedAt: string
  openedBy: string | null
  float: number
  movements: CashMovement[]
  /** The payments that staff took while it was open, less their refunds. */
  takings: ByTender
  /** The takings and, for cash, the float and the movements. */
  expected: ByTender
  /** Owed since it opened for money taken by hand, and not recorded as returned: now, or when it closed. */
  refundsDue: { order: number; amount: number }[]
  /** Null while it is open. */
  closing: { at: string; by: string | null; counted: ByTender; note: string | null } | null
}

/** `GET /api/staff/tills`: the closed ones, newest first. It takes `page` and `limit`. */
export interface TillList extends Page<Till> {
  open: Till | null
}

/** One of a page of `GET /api/staff/tills/{id}/payments`, newest first. They add up to `takings`. */
export interface TillPayment {
  at: string
  kind: (typeof RECEIVING | typeof REFUNDING)[number]
  tender: Tender
  amount: number
  /** Null for a gift card. */
  order: number | null
}

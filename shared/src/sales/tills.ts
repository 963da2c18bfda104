import type { Tender } from './tenders'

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
  /** Null while it is open. */
  closing: { at: string; by: string | null; counted: ByTender; note: string | null } | null
}

/** `GET /api/staff/tills`: the closed ones, newest first. It takes `page` and `limit`. */
export interface TillList {
  open: Till | null
  total: number
  page: number
  pages: number
  items: Till[]
}

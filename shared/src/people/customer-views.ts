export interface CustomerTotals {
  /** Cancelled orders don't count, here or in `lastOrderAt`. */
  orders: number
  /** Paid less refunded. */
  spent: number
  lastOrderAt: string | null
  /** Neither delivered nor cancelled. */
  undelivered: number
}

export interface CustomerRow extends CustomerTotals {
  id: string
  name: string
  email: string | null
  phone: string | null
}

/** `GET /api/staff/customers`, newest first. It takes `q`, `page` and `limit`. */
export interface CustomerList {
  total: number
  page: number
  pages: number
  items: CustomerRow[]
}

/** `GET /api/staff/customers/{id}`. Their orders are at `/api/staff/orders?customer={id}`. */
export interface CustomerView extends CustomerRow {
  notes: string
  since: string
}

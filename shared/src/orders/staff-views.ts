import type { DeliveryMethod } from './delivery'
import type { OrderState } from './order-states'
import type { PaymentMethod } from './payment-methods'

export interface StaffOrderRow extends OrderState {
  number: number
  /** Its id in Payload's own routes. */
  documentId: string
  /** Opens the buyer's order page. */
  token: string
  placedAt: string
  customer: { name: string; email: string | null }
  total: number
  currency: string
  payment: PaymentMethod
  delivery: DeliveryMethod
}

/** `GET /api/staff/orders`, newest first. It takes `q`, `status`, `page` and `limit`. */
export interface StaffOrderList {
  total: number
  page: number
  pages: number
  items: StaffOrderRow[]
}

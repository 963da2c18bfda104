import type { Locale } from '../i18n/locales'
import type { Channel } from './channels'
import type { DeliveryMethod } from './delivery'
import type { PaymentState, RefundState } from './ledger'
import type { OrderState } from './order-states'
import type { LineView, OrderEvent, OrderView } from './order-views'
import type { PaymentMethod } from './payment-methods'
import type { Tender } from './tenders'
import type { Visit } from './visit'

export interface StaffOrderRow extends OrderState {
  number: number
  /** Opens the buyer's order page. */
  token: string
  placedAt: string
  customer: { name: string; email: string | null }
  total: number
  currency: string
  payment: PaymentMethod
  tender: Tender | null
  delivery: DeliveryMethod
  deliveryName: string
  readyAt: string | null
  channel: Channel
  /** A refund is due, or the buyer disputed a charge, and no owner has resolved it. */
  flagged: boolean
}

/**
 * `GET /api/staff/orders`, newest first. It takes `q`, `status`, `paymentStatus`, `payment`, `needs`,
 * `channel`, `customer`, the days `from` and `to`, `page` and `limit`. `GET /api/staff/order-export`
 * gives every page as CSV, oldest first.
 */
export interface StaffOrderList {
  total: number
  page: number
  pages: number
  items: StaffOrderRow[]
}

export interface StaffPayment {
  id: string
  method: PaymentMethod
  state: PaymentState
  amount: number
  /** The provider's own id for it. */
  reference: string | null
  refundable: number
}

export type LineNames = Pick<LineView, 'name' | 'variantName'>

/** Its own names are as the buyer read them. */
export interface StaffLine extends LineView {
  /** In the request's language. */
  translated: LineNames
}

/** `GET /api/staff/orders/{number}`. */
export interface StaffOrder extends Omit<OrderView, 'history'> {
  lines: StaffLine[]
  documentId: string
  token: string
  locale: Locale
  /** Null unless staff recorded the sale. */
  tender: Tender | null
  channel: Channel
  visit: Visit
  customerId: string | null
  /** What to tell the buyer now, in their language and with the order's link. */
  whatsAppMessage: string
  refundDue: number
  refundable: number
  disputed: boolean
  resolved: boolean
  payments: StaffPayment[]
  refunds: { id: string; amount: number; state: RefundState; manual: boolean }[]
  /** `by` is null for what the buyer, a provider or the shop itself did. */
  history: (OrderEvent & { by: string | null; note: string | null })[]
}

/** How many orders staff can print or ship together. */
export const MAX_BATCH = 100

/** `GET /api/staff/order-batch?numbers=1001,1002`: those that exist, lowest number first. */
export interface StaffOrderBatch {
  items: StaffOrder[]
}

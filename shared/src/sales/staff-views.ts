import type { Locale } from '../i18n/locales'
import type { Page } from '../platform/page'
import type { Channel } from './channels'
import type { DeliveryMethod } from './delivery'
import type { DisputeOutcome, Doubt, PaymentState, RefundState } from './ledger'
import type { NamedUnits, StaffOrderChange } from './order-changes'
import type { OrderState } from './order-states'
import type { LineView, OrderEvent, OrderView, PlacedOrder } from './order-views'
import type { PaymentMethod } from './payment-methods'
import type { RowTender, Tender } from './tenders'
import type { Visit } from './visit'

export interface StaffOrderRow extends OrderState {
  number: number
  /** Opens the buyer's order page. */
  token: string
  placedAt: string
  customer: { name: string; email: string | null }
  total: number
  amountPaid: number
  currency: string
  payment: PaymentMethod
  tender: Tender | null
  paidWith: RowTender | null
  /** Its buyer sent a receipt that nobody has looked at. */
  hasReceipt: boolean
  /** Of an order that never expires. */
  isOverdue: boolean
  /** What is left to pay of such an order, and by when. */
  rest: { due: number; payBy: string } | null
  delivery: DeliveryMethod
  deliveryName: string
  readyAt: string | null
  channel: Channel
  /** A refund is due, a charge is disputed or in doubt, or a part is overdue, and no owner has resolved it. */
  flagged: boolean
}

/**
 * `GET /api/staff/orders`, newest first. It takes `q`, `status`, `paymentStatus`, `payment`, `needs`,
 * `channel`, `customer`, the days `from` and `to`, `page` and `limit`. `GET /api/staff/order-export`
 * gives every page as CSV, oldest first.
 */
export type StaffOrderList = Page<StaffOrderRow>

export interface StaffPayment {
  id: string
  method: PaymentMethod
  state: PaymentState
  amount: number
  /** The provider's own id for it. */
  reference: string | null
  refundable: number
  tender: RowTender | null
  paidAt: string | null
  /** The id of the gift card that paid. */
  giftCard: string | null
  /** Staff recorded it today, so an admin can still say that it never came. */
  mayBeUndone: boolean
  /** Its meses sin intereses. */
  months: number | null
  dispute: DisputeOutcome | 'open' | null
  /** How much of it is disputed, where the provider has said. */
  disputeAmount: number | null
  /** `reported` is the provider's amount or status, and `amount` what it gave in the order's currency. */
  doubt: { kind: Doubt; reported: string; amount: number | null } | null
  /** It was started with test keys, so its money is not real. */
  isTest: boolean
}

export interface StaffRefund extends Pick<StaffPayment, 'id' | 'amount' | 'tender' | 'giftCard'> {
  state: RefundState
  manual: boolean
  at: string
  /** What a lost dispute took. */
  chargeback: boolean
  /** The id of an earlier refund that may be this same one. Both count until an owner says. */
  twin: string | null
  /** It counted once, and no longer does: it was another's twin, or its dispute was won after all. */
  withdrawn: boolean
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
  channel: Channel
  visit: Visit
  customerId: string | null
  /** What to tell the buyer now, in their language and with the order's link. */
  whatsAppMessage: string
  refundDue: number
  refundable: number
  disputed: boolean
  inDoubt: boolean
  resolved: boolean
  payments: StaffPayment[]
  refunds: StaffRefund[]
  /** What it would take to pay it, even if it is cancelled. */
  unpaid: number
  mayBeVoided: boolean
  mayUndoChange: boolean
  changes: StaffOrderChange[]
  /** An exchange's new goods, while they have yet to leave the shop. */
  toSend: NamedUnits[]
  /** `by` is null for what the buyer, a provider or the shop did. `was` is what was corrected. */
  history: (OrderEvent & Record<'by' | 'note' | 'was', string | null>)[]
}

/** `GET /api/staff/orders/{number}/deliveries`, for a `postalCode`. */
export interface DeliveryChoices {
  /** Those that reach it, each with what the order's shipping would become. */
  items: { key: DeliveryMethod; name: string; shipping: number }[]
}

/** `POST /api/staff/payment-links`. `message` is for the chat, and has the link. */
export interface PaymentLink extends PlacedOrder {
  url: string
  message: string
  payBy: string
}

/** How many orders staff can print or ship together. */
export const MAX_BATCH = 100

/** `GET /api/staff/order-batch?numbers=1001,1002`: those that exist, lowest number first. */
export interface StaffOrderBatch {
  items: StaffOrder[]
}

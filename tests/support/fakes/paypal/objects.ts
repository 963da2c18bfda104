import type * as Paypal from '@paypal/paypal-server-sdk'
import { refunded, type Dispute, type Payment, type Refund } from '../common/payment'
import { toDecimal } from '../common/values'
import type { Wire } from './wire'

type OrderStatus = Wire<Paypal.OrderStatus>
type CaptureStatus = Wire<Paypal.CaptureStatus>
type Money = Wire<Paypal.Money>
type Order = Omit<Wire<Paypal.Order>, 'status'> & { status: OrderStatus | 'SOMETHING_NEW' }

// The SDK has no disputes and no webhooks, so these follow PayPal's OpenAPI files.
interface DisputeSummary {
  dispute_id: string
  create_time: string
  reason: 'MERCHANDISE_OR_SERVICE_NOT_RECEIVED'
  status: 'WAITING_FOR_SELLER_RESPONSE' | 'RESOLVED'
  dispute_amount: Money
  dispute_life_cycle_stage: 'CHARGEBACK'
}

interface DisputeDetails extends DisputeSummary {
  disputed_transactions: { seller_transaction_id: string }[]
  dispute_outcome?: {
    outcome_code: 'RESOLVED_SELLER_FAVOUR' | 'RESOLVED_BUYER_FAVOUR'
    amount_refunded?: Money
  }
}

type EventOf<Type, Name, Resource> = { event_type: Type; resource_type: Name; resource: Resource }
export type PaypalEvent =
  | EventOf<'CHECKOUT.ORDER.APPROVED', 'checkout-order', Order>
  | EventOf<
      `PAYMENT.CAPTURE.${'COMPLETED' | 'PENDING' | 'DECLINED'}`,
      'capture',
      Wire<Paypal.CapturedPayment>
    >
  | EventOf<
      'PAYMENT.CAPTURE.REFUNDED' | `PAYMENT.REFUND.${'PENDING' | 'FAILED'}`,
      'refund',
      Wire<Paypal.Refund>
    >
  | EventOf<`CUSTOMER.DISPUTE.${'CREATED' | 'RESOLVED'}`, 'dispute', DisputeDetails>

export type Outcome = Exclude<CaptureStatus, 'REFUNDED' | 'PARTIALLY_REFUNDED'>

/** `id` is the order's, and `charge` its capture's. */
export interface PaypalPayment extends Payment<PaypalEvent> {
  status: OrderStatus
  invoiceId: string
  capture: Outcome | null
  /** The capture that the approval leads to, if any. */
  outcome: Outcome | null
  /** Makes the answer to the capture a 422, whatever its outcome. */
  issue: string | null
  /** PayPal is holding the money until the dispute is decided. */
  isOnHold: boolean
}

const REFUND_STATUSES = { pending: 'PENDING', done: 'COMPLETED', failed: 'FAILED' } as const

export const statusOf = (payment: PaypalPayment) =>
  payment.isInvented ? 'SOMETHING_NEW' : payment.status

function money({ currency }: PaypalPayment, amount: number): Money {
  return { currency_code: currency, value: toDecimal(amount) }
}

export function captureStatus(payment: PaypalPayment): CaptureStatus | null {
  if (payment.isOnHold) return 'PENDING'
  if (refunded(payment) === 0) return payment.capture
  return refunded(payment) < payment.amount ? 'PARTIALLY_REFUNDED' : 'REFUNDED'
}

export function captureOf(payment: PaypalPayment, url: string) {
  const status = captureStatus(payment) ?? undefined
  const reason = payment.isOnHold ? 'BUYER_COMPLAINT' : 'PENDING_REVIEW'
  return {
    id: payment.charge,
    status,
    status_details: status === 'PENDING' ? { reason } : undefined,
    amount: money(payment, payment.amount),
    invoice_id: payment.invoiceId,
    final_capture: true,
    links: [{ rel: 'up', method: 'GET', href: `${url}/v2/checkout/orders/${payment.id}` }],
  } satisfies Wire<Paypal.OrdersCapture>
}

export function refundOf(payment: PaypalPayment, refund: Refund, url: string): Wire<Paypal.Refund> {
  return {
    id: refund.id,
    status: REFUND_STATUSES[refund.state],
    amount: money(payment, refund.amount),
    invoice_id: refund.key,
    links: [{ rel: 'up', method: 'GET', href: `${url}/v2/payments/captures/${payment.charge}` }],
  }
}

export function orderOf(payment: PaypalPayment, url: string): Order {
  const { id } = payment
  const refunds = payment.refunds.map((refund) => refundOf(payment, refund, url))
  const payments: Wire<Paypal.PaymentCollection> = {
    captures: [captureOf(payment, url)],
    refunds: refunds.length > 0 ? refunds : undefined,
  }
  const links: Wire<Paypal.LinkDescription>[] = [
    { rel: 'self', method: 'GET', href: `${url}/v2/checkout/orders/${id}` },
  ]
  if (payment.status === 'PAYER_ACTION_REQUIRED')
    links.push({ rel: 'payer-action', method: 'GET', href: `${url}/pay/${id}` })
  return {
    id,
    intent: 'CAPTURE',
    status: statusOf(payment),
    purchase_units: [
      {
        reference_id: 'default',
        amount: money(payment, payment.amount),
        invoice_id: payment.invoiceId,
        payments: payment.capture ? payments : undefined,
      },
    ],
    links,
  }
}

/** A list leaves out the outcome. */
export function disputeSummary(payment: PaypalPayment, dispute: Dispute): DisputeSummary {
  return {
    dispute_id: dispute.id,
    create_time: dispute.openedAt,
    reason: 'MERCHANDISE_OR_SERVICE_NOT_RECEIVED',
    status: dispute.state === 'open' ? 'WAITING_FOR_SELLER_RESPONSE' : 'RESOLVED',
    dispute_amount: money(payment, dispute.amount),
    dispute_life_cycle_stage: 'CHARGEBACK',
  }
}

export function disputeOf(payment: PaypalPayment, dispute: Dispute): DisputeDetails {
  const outcomes: Record<Dispute['state'], DisputeDetails['dispute_outcome']> = {
    open: undefined,
    won: { outcome_code: 'RESOLVED_SELLER_FAVOUR' },
    lost: {
      outcome_code: 'RESOLVED_BUYER_FAVOUR',
      amount_refunded: money(payment, dispute.amount),
    },
  }
  return {
    ...disputeSummary(payment, dispute),
    disputed_transactions: [{ seller_transaction_id: payment.charge }],
    dispute_outcome: outcomes[dispute.state],
  }
}

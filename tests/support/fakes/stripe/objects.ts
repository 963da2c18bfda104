import type Stripe from 'stripe'
import { refunded, type Dispute, type Payment, type Refund } from '../common/payment'

/** The SDK ends each list of states with "any other string", which would let a typo through. */
export type Listed<Value> = Value extends string ? (string extends Value ? never : Value) : Value

type SessionStatus = Listed<Stripe.Checkout.Session.Status>
type IntentStatus = Listed<Stripe.PaymentIntent.Status>
type CardDetails = Stripe.Charge.PaymentMethodDetails.Card

export type Session = Pick<
  Stripe.Checkout.Session,
  | 'id'
  | 'object'
  | 'mode'
  | 'livemode'
  | 'currency'
  | 'amount_total'
  | 'url'
  | 'client_reference_id'
> & {
  status: SessionStatus | 'something_new'
  payment_status: Listed<Stripe.Checkout.Session.PaymentStatus>
  payment_intent: string | Intent | null
}

type Intent = Pick<Stripe.PaymentIntent, 'id' | 'object' | 'amount' | 'currency'> & {
  status: IntentStatus
  latest_charge: string | Charge | null
  last_payment_error: Pick<Stripe.PaymentIntent.LastPaymentError, 'type' | 'code'> | null
  next_action: Pick<Stripe.PaymentIntent.NextAction, 'type' | 'oxxo_display_details'> | null
  payment_method_options: Pick<Stripe.PaymentIntent.PaymentMethodOptions, 'oxxo'> & {
    card?: Pick<Stripe.PaymentIntent.PaymentMethodOptions.Card, 'installments'>
  }
}

type Charge = Pick<
  Stripe.Charge,
  'id' | 'object' | 'amount' | 'amount_refunded' | 'currency' | 'disputed' | 'payment_intent'
> & {
  payment_method_details: { type: 'card' | 'oxxo'; card?: Pick<CardDetails, 'installments'> }
}

type Movement = 'id' | 'object' | 'amount' | 'currency' | 'charge' | 'payment_intent'
type RefundObject = Pick<Stripe.Refund, Movement | 'status' | 'metadata'>
type DisputeObject = Pick<Stripe.Dispute, Movement> & { status: Listed<Stripe.Dispute.Status> }

/** Pairs an object with only those events that the SDK says carry it. */
type EventOf<Full, Sent> = {
  type: Extract<Stripe.Event, { data: { object: Full } }>['type']
  data: { object: Sent }
}
export type StripeEvent =
  | EventOf<Stripe.Checkout.Session, Session>
  | EventOf<Stripe.Charge, Charge>
  | EventOf<Stripe.Refund, RefundObject>
  | EventOf<Stripe.Dispute, DisputeObject>

/** `id` is the Checkout Session's, and `charge` its PaymentIntent's. */
export interface StripePayment extends Payment<StripeEvent> {
  method: 'card' | 'oxxo'
  status: SessionStatus
  intent: IntentStatus | null
  isDeclined: boolean
  days: number
  voucherExpiry: number | null
  offersMonths: boolean | null
  months: number | null
}

const REFUND_STATUSES = { pending: 'pending', done: 'succeeded', failed: 'failed' } as const
const DISPUTE_STATUSES = { open: 'needs_response', won: 'won', lost: 'lost' } as const

export const statusOf = (payment: StripePayment) =>
  payment.isInvented ? 'something_new' : payment.status
const chargeId = ({ charge }: StripePayment) => charge.replace('pi_', 'ch_')
const currencyOf = ({ currency }: StripePayment) => currency.toLowerCase()

function planOf({ months }: StripePayment) {
  return months ? ({ count: months, interval: 'month', type: 'fixed_count' } as const) : null
}

export function chargeOf(payment: StripePayment): Charge {
  const plan = planOf(payment)
  return {
    id: chargeId(payment),
    object: 'charge',
    amount: payment.amount,
    amount_refunded: refunded(payment),
    currency: currencyOf(payment),
    disputed: payment.dispute !== null,
    payment_intent: payment.charge,
    payment_method_details:
      payment.method === 'card'
        ? { type: 'card', card: { installments: plan && { plan } } }
        : { type: 'oxxo' },
  }
}

function intentOf(payment: StripePayment, url: string, expand: string[]): Intent | null {
  const { intent: status, offersMonths } = payment
  if (!status) return null
  const charge = expand.includes('payment_intent.latest_charge')
    ? chargeOf(payment)
    : chargeId(payment)
  const voucher = {
    hosted_voucher_url: `${url}/voucher/${payment.id}`,
    expires_after: payment.voucherExpiry,
    number: '12345678901234567890123456789012',
  }
  const installments = offersMonths
    ? { enabled: true, available_plans: [], plan: planOf(payment) }
    : null
  return {
    id: payment.charge,
    object: 'payment_intent',
    amount: payment.amount,
    currency: currencyOf(payment),
    status,
    latest_charge: status === 'succeeded' ? charge : null,
    last_payment_error: payment.isDeclined ? { type: 'card_error', code: 'card_declined' } : null,
    next_action:
      status === 'requires_action'
        ? { type: 'oxxo_display_details', oxxo_display_details: voucher }
        : null,
    payment_method_options:
      payment.method === 'card'
        ? { card: { installments } }
        : { oxxo: { expires_after_days: payment.days } },
  }
}

export function sessionOf(payment: StripePayment, url: string, expand: string[] = []): Session {
  const intent = intentOf(payment, url, expand)
  return {
    id: payment.id,
    object: 'checkout.session',
    mode: 'payment',
    livemode: false,
    status: statusOf(payment),
    currency: currencyOf(payment),
    amount_total: payment.amount,
    client_reference_id: String(payment.orderNumber),
    payment_status: payment.intent === 'succeeded' ? 'paid' : 'unpaid',
    payment_intent: intent && (expand.length > 0 ? intent : intent.id),
    url: payment.status === 'open' ? `${url}/pay/${payment.id}` : null,
  }
}

function movementOf(payment: StripePayment, { id, amount }: Refund | Dispute) {
  const currency = currencyOf(payment)
  return { id, amount, currency, charge: chargeId(payment), payment_intent: payment.charge }
}

export function refundOf(payment: StripePayment, refund: Refund): RefundObject {
  return {
    ...movementOf(payment, refund),
    object: 'refund',
    status: REFUND_STATUSES[refund.state],
    metadata: refund.key ? { refund: refund.key } : {},
  }
}

export function disputeOf(payment: StripePayment, dispute: Dispute): DisputeObject {
  const status = DISPUTE_STATUSES[dispute.state]
  return { ...movementOf(payment, dispute), object: 'dispute', status }
}

/** Stripe lists the newest first. */
export function listOf<Item>(url: string, items: Item[], limit: number): Stripe.ApiList<Item> {
  const data = items.toReversed().slice(0, limit)
  return { object: 'list', url, data, has_more: items.length > limit }
}

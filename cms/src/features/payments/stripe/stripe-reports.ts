import type { PaymentState } from '@vitrina/shared/payments/ledger'
import type Stripe from 'stripe'
import type { PaymentReport, RefundReport } from '../provider'

function expanded<Value extends object>(value: string | Value | null | undefined): Value | null {
  return typeof value === 'object' ? value : null
}

function stateOf(session: Stripe.Checkout.Session): PaymentState {
  if (session.payment_status === 'paid') return 'paid'
  if (session.status === 'expired') return 'closed'
  if (session.status !== 'complete') return 'open'
  // Complete and unpaid means a voucher. When that runs out, Stripe asks for another way to pay.
  const status = expanded(session.payment_intent)?.status
  return status === 'requires_payment_method' || status === 'canceled' ? 'failed' : 'pending'
}

function voucherOf(intent: Stripe.PaymentIntent | null): PaymentReport['voucher'] {
  const details = intent?.next_action?.oxxo_display_details
  if (!details?.hosted_voucher_url) return undefined
  const { hosted_voucher_url: url, expires_after: seconds } = details
  return { url, expiresAt: seconds ? new Date(seconds * 1000).toISOString() : null }
}

/** The session must come with `payment_intent.latest_charge` expanded. */
export function sessionReport(session: Stripe.Checkout.Session): PaymentReport {
  const intent = expanded(session.payment_intent)
  return {
    state: stateOf(session),
    amount: session.amount_total ?? 0,
    currency: session.currency?.toUpperCase() ?? '',
    declined: Boolean(intent?.last_payment_error),
    charge: intent?.id,
    voucher: voucherOf(intent),
    disputed: expanded(intent?.latest_charge)?.disputed,
  }
}

export function refundReport({ id, amount, status, metadata }: Stripe.Refund): RefundReport {
  const undone = status === 'failed' || status === 'canceled' ? 'failed' : 'pending'
  const state = status === 'succeeded' ? 'done' : undone
  return { reference: id, key: metadata?.refund, amount, state }
}

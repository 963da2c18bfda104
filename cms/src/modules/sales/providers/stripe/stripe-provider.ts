import type { DisputeOutcome, PaymentState } from '@vitrina/shared/sales/ledger'
import type { ProviderKeys } from '@vitrina/shared/sales/payment-providers'
import type Stripe from 'stripe'
import {
  nullIfMissing,
  ProviderError,
  type Attempt,
  type PaymentProvider,
  type PaymentReport,
  type RefundReport,
} from '../contract/provider'
import { stripeClient } from './stripe-client'
import { readStripeEvent } from './stripe-events'

const LONGEST_VOUCHER_DAYS = 7
const SESSION_STATUSES = ['open', 'complete', 'expired']

/** An inquiry that closes took no money. */
const OUTCOMES: Partial<Record<Stripe.Dispute.Status, DisputeOutcome>> = {
  won: 'won',
  warning_closed: 'won',
  lost: 'lost',
}

function expanded<Value extends object>(value: string | Value | null | undefined): Value | null {
  return typeof value === 'object' ? value : null
}

function stateOf(session: Stripe.Checkout.Session): PaymentState {
  if (session.payment_status === 'paid') return 'paid'
  if (session.status === 'expired') return 'closed'
  if (session.status === 'open') return 'open'
  if (session.status !== 'complete') return 'pending'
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
function sessionReport(session: Stripe.Checkout.Session): PaymentReport {
  const intent = expanded(session.payment_intent)
  const status = String(session.status)
  return {
    state: stateOf(session),
    unknown: SESSION_STATUSES.includes(status) ? undefined : status,
    months: intent?.payment_method_options?.card?.installments?.plan?.count ?? undefined,
    amount: session.amount_total ?? 0,
    currency: session.currency?.toUpperCase() ?? '',
    declined: Boolean(intent?.last_payment_error),
    charge: intent?.id,
    voucher: voucherOf(intent),
    disputed: expanded(intent?.latest_charge)?.disputed,
  }
}

function refundReport({ id, amount, status, metadata }: Stripe.Refund): RefundReport {
  const undone = status === 'failed' || status === 'canceled' ? 'failed' : 'pending'
  const state = status === 'succeeded' ? 'done' : undone
  return { reference: id, key: metadata?.refund, amount, state }
}

// No `expires_at`: it must be 30 minutes away, so a repeat of the same request could be refused.
// The shop closes the session itself at the order's deadline.
function sessionFor(attempt: Attempt): Stripe.Checkout.SessionCreateParams {
  const currency = attempt.currency.toLowerCase()
  const oxxo = { expires_after_days: Math.min(attempt.daysToPay, LONGEST_VOUCHER_DAYS) }
  // Checkout takes no list of plans: it shows the account's own.
  const card = attempt.months && { installments: { enabled: attempt.months.length > 0 } }
  return {
    mode: 'payment',
    allowed_payment_method_types: [attempt.method === 'oxxo' ? 'oxxo' : 'card'],
    ...(attempt.method === 'oxxo' && { payment_method_options: { oxxo } }),
    ...(card && { payment_method_options: { card } }),
    // One line, so that Stripe never works out a total of its own.
    line_items: [
      {
        quantity: 1,
        price_data: {
          currency,
          unit_amount: attempt.amount,
          product_data: { name: attempt.title },
        },
      },
    ],
    adaptive_pricing: { enabled: false },
    client_reference_id: String(attempt.orderNumber),
    payment_intent_data: { description: attempt.title },
    customer_email: attempt.email ?? undefined,
    locale: attempt.locale === 'es' ? 'es-419' : 'en',
    success_url: attempt.returnUrl,
    cancel_url: attempt.cancelUrl,
  }
}

export function stripeProvider(keys: ProviderKeys['stripe']): PaymentProvider {
  const askStripe = stripeClient(keys)
  return {
    async check() {
      await askStripe(({ checkout }) => checkout.sessions.list({ limit: 1 }))
      return {}
    },

    async start(attempt) {
      const { id, url } = await askStripe(({ checkout }) =>
        checkout.sessions.create(sessionFor(attempt), { idempotencyKey: attempt.key }),
      )
      if (!url) throw new ProviderError('Stripe gave a session without a page', 200)
      return { reference: id, url }
    },

    async look(reference) {
      const session = await askStripe(({ checkout }) =>
        checkout.sessions.retrieve(reference, { expand: ['payment_intent.latest_charge'] }),
      ).catch(nullIfMissing)
      const report = session && sessionReport(session)
      if (report?.state !== 'paid' || !report.charge) return report
      const { data } = await askStripe(({ refunds }) =>
        refunds.list({ payment_intent: report.charge, limit: 100 }),
      )
      return { ...report, refunds: data.map(refundReport) }
    },

    async close(reference) {
      try {
        await askStripe(({ checkout }) => checkout.sessions.expire(reference))
      } catch (error) {
        // Only an open session can be expired, and the buyer may just have finished.
        const isRefusal = error instanceof ProviderError && error.isRefusal
        if (!isRefusal || (await this.look(reference))?.state === 'open') throw error
      }
    },

    async refund({ charge }, { key, amount }) {
      const refund = { payment_intent: charge, amount, metadata: { refund: key } }
      return refundReport(
        await askStripe(({ refunds }) => refunds.create(refund, { idempotencyKey: key })),
      )
    },

    async lookAtDispute({ charge }) {
      const { data } = await askStripe(({ disputes }) => disputes.list({ payment_intent: charge }))
      const [latest] = data
      if (!latest) return null
      return {
        reference: latest.id,
        outcome: OUTCOMES[latest.status] ?? null,
        amount: latest.amount,
      }
    },

    readEvent: (webhook) => readStripeEvent(keys.webhookSecret, webhook),
  }
}

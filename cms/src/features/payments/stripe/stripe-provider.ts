import type Stripe from 'stripe'
import { nullIfMissing, ProviderError, type Attempt, type PaymentProvider } from '../provider'
import { askStripe } from './stripe-client'
import { readStripeEvent } from './stripe-events'
import { refundReport, sessionReport } from './stripe-reports'

const LONGEST_VOUCHER_DAYS = 7

// No `expires_at`: it must be 30 minutes away, so a repeat of the same request could be refused.
// The shop closes the session itself at the order's deadline.
function sessionFor(attempt: Attempt): Stripe.Checkout.SessionCreateParams {
  const currency = attempt.currency.toLowerCase()
  const oxxo = { expires_after_days: Math.min(attempt.daysToPay, LONGEST_VOUCHER_DAYS) }
  return {
    mode: 'payment',
    allowed_payment_method_types: [attempt.method === 'oxxo' ? 'oxxo' : 'card'],
    ...(attempt.method === 'oxxo' && { payment_method_options: { oxxo } }),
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

export const stripeProvider: PaymentProvider = {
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

  async refund(charge, { key, amount }) {
    const refund = { payment_intent: charge, amount, metadata: { refund: key } }
    return refundReport(
      await askStripe(({ refunds }) => refunds.create(refund, { idempotencyKey: key })),
    )
  },

  readEvent: readStripeEvent,
}

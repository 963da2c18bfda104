import { createHmac } from 'node:crypto'
import { json, Refusal } from './common/answers'
import { addRefund, refundable, untouched } from './common/payment'
import type { Call, Context, Provider } from './common/provider'
import { newId } from './common/values'
import { now, offersPlan, stripeActions } from './stripe/actions'
import {
  disputeOf,
  listOf,
  refundOf,
  sessionOf,
  statusOf,
  type StripePayment,
} from './stripe/objects'
import {
  createRefund,
  createSession,
  listByIntent,
  listSessions,
  readForm,
  retrieveSession,
  stripeError,
} from './stripe/requests'

export const STRIPE_KEYS = {
  STRIPE_SECRET_KEY: 'sk_test_fake',
  STRIPE_WEBHOOK_SECRET: 'whsec_fake',
}

const LEAST_AMOUNT = 10_00
const MOST_AT_OXXO = 10_000_00

type StripeCall = Call<StripePayment>

/** An unknown id is a 404 in the path, and a 400 in a parameter. */
function found(payment: StripePayment | undefined, status = 404): StripePayment {
  if (payment) return payment
  throw new Refusal(stripeError(status, 'No such object', { code: 'resource_missing' }))
}

/** Checkout Sessions for cards and OXXO, with their refunds and disputes. */
export function fakeStripe(context: Context<StripePayment>): Provider<StripePayment> {
  const { url, payments } = context
  const { actions, announce, announceSession } = stripeActions(context)
  const newRefundId = () => newId('re_')

  function create({ body }: StripeCall) {
    const form = readForm(createSession, body)
    const { line_items: items, payment_method_options: options } = form
    const [method = 'card'] = form.allowed_payment_method_types
    const amount = items.reduce((sum, item) => sum + item.quantity * item.price_data.unit_amount, 0)
    if (amount < LEAST_AMOUNT) return stripeError(400, 'Too little', { code: 'amount_too_small' })
    if (method === 'oxxo' && amount > MOST_AT_OXXO)
      return stripeError(400, 'Too much for OXXO', { code: 'amount_too_large' })

    const payment: StripePayment = {
      ...untouched(),
      ...{ id: newId('cs_'), charge: newId('pi_'), method, amount },
      ...{ status: 'open', intent: null, isDeclined: false, voucherExpiry: null, months: null },
      currency: items[0]!.price_data.currency.toUpperCase(),
      days: options?.oxxo?.expires_after_days ?? 5,
      offersMonths: options?.card?.installments.enabled ?? null,
      orderNumber: Number(form.client_reference_id),
      returnUrl: form.success_url,
      cancelUrl: form.cancel_url,
    }
    payments.set(payment.id, payment)
    return json(sessionOf(payment, url))
  }

  function retrieve(call: StripeCall) {
    const { expand } = readForm(retrieveSession, call.query)
    const payment = found(call.payment)
    payment.reads += 1
    return json(sessionOf(payment, url, expand))
  }

  function sessions({ query }: StripeCall) {
    const all = [...payments.values()].map((payment) => sessionOf(payment, url))
    return json(listOf('/v1/checkout/sessions', all, readForm(listSessions, query).limit))
  }

  function expire(call: StripeCall) {
    const payment = found(call.payment)
    if (statusOf(payment) !== 'open') return stripeError(400, 'Only an open session can be expired')
    payment.status = 'expired'
    announceSession(payment, 'expired')
    return json(sessionOf(payment, url))
  }

  function refund(call: StripeCall) {
    const form = readForm(createRefund, call.body)
    const payment = found(call.payment, 400)
    const left = refundable(payment)
    const { amount = left, metadata } = form
    if (payment.intent !== 'succeeded' || payment.method === 'oxxo')
      return stripeError(400, 'This payment cannot be refunded')
    if (payment.dispute?.state === 'open')
      return stripeError(400, 'The charge is disputed', { code: 'charge_disputed' })
    if (left <= 0) return stripeError(400, 'Nothing is left', { code: 'charge_already_refunded' })
    if (amount > left) return stripeError(400, 'More than is left', { param: 'amount' })

    const added = addRefund(payment, { id: newRefundId(), amount, key: metadata?.refund })
    announce.refund(payment, added)
    return json(refundOf(payment, added))
  }

  function refunds(call: StripeCall) {
    const { limit } = readForm(listByIntent, call.query)
    const payment = found(call.payment, 400)
    const all = payment.refunds.map((each) => refundOf(payment, each))
    return json(listOf('/v1/refunds', all, limit))
  }

  function disputes(call: StripeCall) {
    const { limit } = readForm(listByIntent, call.query)
    const payment = found(call.payment, 400)
    const all = payment.dispute ? [disputeOf(payment, payment.dispute)] : []
    return json(listOf('/v1/disputes', all, limit))
  }

  return {
    api: [
      [/^POST \/v1\/checkout\/sessions$/, create],
      [/^GET \/v1\/checkout\/sessions$/, sessions],
      [/^GET \/v1\/checkout\/sessions\/\w+$/, retrieve],
      [/^POST \/v1\/checkout\/sessions\/\w+\/expire$/, expire],
      [/^POST \/v1\/refunds$/, refund],
      [/^GET \/v1\/refunds$/, refunds],
      [/^GET \/v1\/disputes$/, disputes],
    ],
    error: (status) => stripeError(status, `Fake error ${status}`),
    checkHeaders: ({ authorization }) =>
      authorization === `Bearer ${STRIPE_KEYS.STRIPE_SECRET_KEY}`
        ? undefined
        : stripeError(401, 'Invalid API Key provided'),
    keyHeader: 'idempotency-key',
    keyReused: () => stripeError(400, 'That key was used', { type: 'idempotency_error' }),

    actions,
    announce,
    newRefundId,
    newDisputeId: () => newId('du_'),
    describe: (payment) => ({
      status: statusOf(payment),
      isOpen: payment.status === 'open',
      isCharged: payment.intent === 'succeeded',
    }),

    deliver(event, isForged) {
      const created = now()
      const envelope = { id: newId('evt_'), object: 'event', created, livemode: false }
      const body = JSON.stringify({ ...envelope, ...event }, null, 2)
      const secret = isForged ? 'forged' : STRIPE_KEYS.STRIPE_WEBHOOK_SECRET
      const signature = createHmac('sha256', secret).update(`${created}.${body}`).digest('hex')
      return { body, headers: { 'stripe-signature': `t=${created},v1=${signature}` } }
    },

    page(payment) {
      if (payment.status !== 'open')
        return { title: 'Fake Stripe: this page is closed', choices: [] }
      const months = offersPlan(payment, 3) ? (['months'] as const) : []
      const title = payment.isDeclined ? 'Fake Stripe: declined' : 'Fake Stripe'
      return { title, choices: ['pay', ...months, 'decline', 'cancel'] }
    },
    destination: ({ status, returnUrl }) => (status === 'complete' ? returnUrl : undefined),
  }
}

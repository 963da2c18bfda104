import { json, Refusal } from './common/answers'
import { addRefund, refundable, untouched } from './common/payment'
import type { Call, Context, Provider } from './common/provider'
import { readJson } from './common/validation'
import { newId, withQuery } from './common/values'
import { paypalActions } from './paypal/actions'
import {
  captureStatus,
  disputeOf,
  disputeSummary,
  orderOf,
  refundOf,
  statusOf,
  type PaypalPayment,
} from './paypal/objects'
import {
  captureOrder,
  centavosOf,
  createOrder,
  createRefund,
  listDisputes,
  parse,
  paypalError,
  webhookId,
} from './paypal/requests'
import { deliveryOf, verify } from './paypal/webhooks'

export const PAYPAL_KEYS = {
  PAYPAL_CLIENT_ID: 'fake-client',
  PAYPAL_CLIENT_SECRET: 'fake-secret',
  PAYPAL_WEBHOOK_ID: 'FAKEWEBHOOK',
}

const LOGIN = `Basic ${btoa(`${PAYPAL_KEYS.PAYPAL_CLIENT_ID}:${PAYPAL_KEYS.PAYPAL_CLIENT_SECRET}`)}`
const TOKEN = 'fake-token'
const LONGEST_KEY = 108

type PaypalCall = Call<PaypalPayment>

const paypalId = (prefix: string) => newId(prefix).toUpperCase()
const notFound = () => paypalError(404, 'INVALID_RESOURCE_ID')

function found({ payment, id }: PaypalCall, name: 'id' | 'charge'): PaypalPayment {
  if (payment?.[name] === id) return payment
  throw new Refusal(notFound())
}

/** A write answers with the whole object only when it is asked to. */
function preferred(
  { headers }: PaypalCall,
  whole: { id?: string; status?: string; links?: unknown },
) {
  const { id, status, links } = whole
  return headers.prefer === 'return=representation' ? whole : { id, status, links }
}

function token({ body }: PaypalCall) {
  if (new URLSearchParams(body).get('grant_type') !== 'client_credentials')
    return json({ error: 'unsupported_grant_type' }, 400)
  return json({ access_token: TOKEN, token_type: 'Bearer', expires_in: 32_400 })
}

/** Orders v2, with captures, their refunds and their disputes. */
export function fakePaypal(context: Context<PaypalPayment>): Provider<PaypalPayment> {
  const { url, webhookUrl, payments } = context
  const { actions, announce, setCapture } = paypalActions(context)
  const newRefundId = () => paypalId('REFUND')

  function create(call: PaypalCall) {
    const { purchase_units, payment_source } = parse(createOrder, readJson(call.body))
    const [{ amount, invoice_id }] = purchase_units
    const { return_url, cancel_url } = payment_source.paypal.experience_context
    const payment: PaypalPayment = {
      ...untouched(),
      ...{ id: paypalId('ORDER'), charge: paypalId('CAPTURE'), status: 'PAYER_ACTION_REQUIRED' },
      ...{ amount: centavosOf(amount), currency: amount.currency_code },
      ...{ capture: null, outcome: null, issue: null, isOnHold: false },
      ...{ invoiceId: invoice_id, orderNumber: parseInt(invoice_id) },
      ...{ returnUrl: return_url, cancelUrl: cancel_url },
    }
    payments.set(payment.id, payment)
    return json(preferred(call, orderOf(payment, url)))
  }

  function retrieve(call: PaypalCall) {
    const payment = found(call, 'id')
    payment.reads += 1
    return json(orderOf(payment, url))
  }

  function capture(call: PaypalCall) {
    parse(captureOrder, readJson(call.body))
    const payment = found(call, 'id')
    if (payment.capture) return paypalError(422, 'ORDER_ALREADY_CAPTURED')
    if (statusOf(payment) !== 'APPROVED') return paypalError(422, 'ORDER_NOT_APPROVED')
    if (payment.outcome) setCapture(payment, payment.outcome)
    if (payment.issue) return paypalError(422, payment.issue)
    return json(preferred(call, orderOf(payment, url)), 201)
  }

  function refund(call: PaypalCall) {
    const { amount: money, invoice_id: key } = parse(createRefund, readJson(call.body))
    const payment = found(call, 'charge')
    const left = refundable(payment)
    const amount = money ? centavosOf(money) : left
    if (payment.capture === 'PENDING') return paypalError(422, 'PENDING_CAPTURE')
    if (payment.capture !== 'COMPLETED') return paypalError(422, 'REFUND_NOT_ALLOWED')
    if (payment.dispute?.state === 'open')
      return paypalError(422, 'REFUND_NOT_PERMITTED_DUE_TO_CHARGEBACK')
    if (money && money.currency_code !== payment.currency)
      return paypalError(422, 'REFUND_CAPTURE_CURRENCY_MISMATCH')
    if (left <= 0) return paypalError(422, 'CAPTURE_FULLY_REFUNDED')
    if (amount > left) return paypalError(422, 'REFUND_AMOUNT_EXCEEDED')

    const added = addRefund(payment, { id: newRefundId(), amount, key })
    announce.refund(payment, added)
    return json(preferred(call, refundOf(payment, added, url)), 201)
  }

  function disputes({ query }: PaypalCall) {
    const filter = parse(listDisputes, Object.fromEntries(query))
    const items = [...payments.values()]
      .filter(({ charge }) => charge === (filter.disputed_transaction_id ?? charge))
      .flatMap((payment) => (payment.dispute ? disputeSummary(payment, payment.dispute) : []))
    return json({ items: items.slice(0, filter.page_size) })
  }

  function dispute({ payment, id }: PaypalCall) {
    return payment?.dispute?.id === id ? json(disputeOf(payment, payment.dispute)) : notFound()
  }

  function webhook({ id }: PaypalCall) {
    if (parse(webhookId, id) !== PAYPAL_KEYS.PAYPAL_WEBHOOK_ID) return notFound()
    return json({ id, url: webhookUrl, event_types: [{ name: '*' }] })
  }

  return {
    api: [
      [/^POST \/v1\/oauth2\/token$/, token],
      [/^POST \/v1\/notifications\/verify-webhook-signature$/, verify],
      [/^GET \/v1\/notifications\/webhooks\/([^/]+)$/, webhook],
      [/^POST \/v2\/checkout\/orders$/, create],
      [/^GET \/v2\/checkout\/orders\/(\w+)$/, retrieve],
      [/^POST \/v2\/checkout\/orders\/(\w+)\/capture$/, capture],
      [/^POST \/v2\/payments\/captures\/(\w+)\/refund$/, refund],
      [/^GET \/v1\/customer\/disputes$/, disputes],
      [/^GET \/v1\/customer\/disputes\/([\w-]+)$/, dispute],
    ],
    error: (status) => paypalError(status),
    checkHeaders({ authorization, 'paypal-request-id': key = '' }, call) {
      const isLogin = call.includes('oauth2')
      if (authorization !== (isLogin ? LOGIN : `Bearer ${TOKEN}`))
        return json({ error: isLogin ? 'invalid_client' : 'invalid_token' }, 401)
      if (key.length > LONGEST_KEY)
        return paypalError(400, 'INVALID_STRING_LENGTH', 'PayPal-Request-Id')
    },
    keyHeader: 'paypal-request-id',
    keyReused: () => paypalError(400, 'INVALID_PARAMETER_VALUE', 'PayPal-Request-Id'),

    actions,
    announce,
    newRefundId,
    newDisputeId: () => paypalId('PP-D-'),
    describe: (payment) => ({
      status: statusOf(payment),
      capture: captureStatus(payment),
      // An order can't be closed, so it can be approved until it is captured.
      isOpen: payment.capture === null,
      isCharged: payment.capture === 'COMPLETED',
    }),

    deliver: (event, isForged) =>
      deliveryOf(event, isForged ? 'FORGED' : PAYPAL_KEYS.PAYPAL_WEBHOOK_ID, url),

    page: () => ({ title: 'Fake PayPal', choices: ['pay', 'decline', 'cancel'] }),
    destination: ({ returnUrl, id }) => withQuery(returnUrl, { token: id, PayerID: 'FAKE' }),
  }
}

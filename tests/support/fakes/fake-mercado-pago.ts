import { createHmac, randomUUID } from 'node:crypto'
import type { PaymentResponse } from 'mercadopago/dist/clients/payment/commonTypes'
import { z } from 'zod'
import { json, Refusal } from './common/answers'
import { addRefund, refundable, untouched } from './common/payment'
import type { Call, Choice, Context, Delivery, Provider } from './common/provider'
import { readJson } from './common/validation'
import { newNumber, toCentavos, withQuery } from './common/values'
import {
  allows,
  isOpen,
  mercadoPagoActions,
  mercadoPagoId,
  undecided,
} from './mercado-pago/actions'
import {
  caseOf,
  isCharged,
  orderOf,
  refundAnswer,
  SELLER,
  statusOf,
  type MercadoPagoEvent,
  type MercadoPagoPayment,
} from './mercado-pago/objects'
import {
  cancelOrder,
  createOrder,
  daysIn,
  interestFreeMonths,
  orderError,
  parse,
  plainError,
  refundOrder,
} from './mercado-pago/requests'

export const MERCADO_PAGO_KEYS = {
  MERCADO_PAGO_ACCESS_TOKEN: 'APP_USR-fake',
  MERCADO_PAGO_WEBHOOK_SECRET: 'fake-secret',
}

const FAULT_CODES = { 400: 'bad_request', 404: 'not_found', 500: 'internal_error' }

type MercadoPagoCall = Call<MercadoPagoPayment>

function found({ payment, id }: MercadoPagoCall): MercadoPagoPayment {
  if (!/^ORD\w{26}$/.test(id)) throw new Refusal(orderError(400, 'invalid_path_param'))
  if (payment?.id !== id) throw new Refusal(orderError(404, 'order_not_found'))
  return payment
}

/** The API reference requires `X-Caller-Id`, though the SDK doesn't send it. */
function chargeback({ payment, id, headers }: MercadoPagoCall) {
  if (headers['x-caller-id'] !== String(SELLER.id)) return plainError(400, 'bad_request')
  if (payment?.dispute?.id !== id) return plainError(404, 'not_found')
  return json(caseOf(payment, payment.dispute))
}

/** Signs the id in its own case, as the Node SDK expects, and counts milliseconds, as the guides do. */
function deliver(event: MercadoPagoEvent, isForged: boolean): Delivery {
  const [id, requestId, time] = [String(event.data.id), randomUUID(), Date.now()]
  const secret = isForged ? 'forged' : MERCADO_PAGO_KEYS.MERCADO_PAGO_WEBHOOK_SECRET
  const hmac = createHmac('sha256', secret).update(`id:${id};request-id:${requestId};ts:${time};`)
  const envelope = {
    ...{ id: newNumber(), api_version: 'v1', live_mode: false, user_id: SELLER.id },
    date_created: new Date(time).toISOString(),
  }
  return {
    body: JSON.stringify({ ...envelope, ...event }),
    headers: { 'x-request-id': requestId, 'x-signature': `ts=${time},v1=${hmac.digest('hex')}` },
    query: { 'data.id': id, type: event.type },
  }
}

function page(payment: MercadoPagoPayment) {
  if (!isOpen(payment)) return { title: 'Fake Mercado Pago: this page is closed', choices: [] }
  const choices: Choice[] = ['pay']
  if (payment.offersMonths?.includes(3)) choices.push('months')
  if (allows(payment, 'cash')) choices.push('cash')
  choices.push('decline', 'cancel')
  const isDeclined = payment.transactions.length > 0
  return { title: isDeclined ? 'Fake Mercado Pago: declined' : 'Fake Mercado Pago', choices }
}

function destination(payment: MercadoPagoPayment) {
  const { external_reference, config } = payment.request
  const back = (url: string, status: string) => withQuery(url, { status, external_reference })
  if (isCharged(payment)) return back(payment.returnUrl, 'approved')
  if (undecided(payment)) return back(config.online.pending_url ?? payment.returnUrl, 'pending')
  const hasFailed = statusOf(payment).status === 'failed' && !isOpen(payment)
  return hasFailed ? back(payment.cancelUrl, 'rejected') : undefined
}

/** Checkout Pro on the Orders API, for a Mexican test account. */
export function fakeMercadoPago(
  context: Context<MercadoPagoPayment>,
): Provider<MercadoPagoPayment> {
  const { url, payments } = context
  const { actions, announce, announceOrder } = mercadoPagoActions(context)
  const newRefundId = () => mercadoPagoId('REF')

  function create({ body }: MercadoPagoCall) {
    const request = parse(createOrder, readJson(body))
    const { items, config } = request
    const amount = items.reduce((sum, item) => sum + item.quantity * toCentavos(item.unit_price), 0)
    if (amount !== toCentavos(request.total_amount)) return orderError(400, 'invalid_total_amount')

    const payment: MercadoPagoPayment = {
      ...untouched(),
      ...{ id: mercadoPagoId('ORD'), charge: mercadoPagoId('PAY'), paymentNumber: newNumber() },
      ...{ request, amount, currency: 'MXN', transactions: [], isCanceled: false },
      createdAt: new Date().toISOString(),
      days: daysIn(config.default_payment_due_date ?? 'P3D'),
      offersMonths: interestFreeMonths(request),
      orderNumber: parseInt(request.external_reference),
      returnUrl: config.online.success_url,
      cancelUrl: config.online.failure_url ?? config.online.success_url,
    }
    payments.set(payment.id, payment)
    return json(orderOf(payment, url), 201)
  }

  function retrieve(call: MercadoPagoCall) {
    const payment = found(call)
    payment.reads += 1
    return json(orderOf(payment, url))
  }

  /** From the older Payments API, by the number that a chargeback gives. */
  function numbered({ id }: MercadoPagoCall) {
    const payment = [...payments.values()].find(({ paymentNumber }) => String(paymentNumber) === id)
    if (!payment) return plainError(404, 'not_found')
    const { external_reference } = payment.request
    return json<Partial<PaymentResponse>>({ id: payment.paymentNumber, external_reference })
  }

  function cancel(call: MercadoPagoCall) {
    parse(cancelOrder, readJson(call.body))
    const payment = found(call)
    const { status } = statusOf(payment)
    if (status === 'canceled') return orderError(409, 'order_already_canceled')
    if (status !== 'created' && status !== 'action_required')
      return orderError(409, 'cannot_cancel_order')

    const waiting = undecided(payment)
    if (waiting) waiting.state = 'canceled/canceled'
    payment.isCanceled = true
    announceOrder(payment)
    return json(orderOf(payment, url))
  }

  function refund(call: MercadoPagoCall) {
    const part = parse(refundOrder, readJson(call.body)).transactions?.[0]
    const payment = found(call)
    const left = refundable(payment)
    const amount = part?.amount ? toCentavos(part.amount) : left
    if (statusOf(payment).status_detail === 'refunded')
      return orderError(409, 'order_already_refunded')
    if (!isCharged(payment) || payment.dispute?.state === 'open')
      return orderError(409, 'cannot_refund_order')
    if (part && part.id !== payment.charge) return orderError(404, 'transaction_not_found')
    if (left <= 0) {
      const isLost = payment.dispute?.state === 'lost'
      return orderError(409, isLost ? 'cannot_refund_order' : 'order_refund_already_in_process')
    }
    if (amount > left) return orderError(400, 'refund_amount_exceeds')

    const added = addRefund(payment, { id: newRefundId(), amount })
    announceOrder(payment)
    return json(refundAnswer(payment, added), 201)
  }

  return {
    // The other providers have "checkout" in these paths, and not in a refund's.
    api: [
      [/^POST \/v1\/orders$/, create, 'checkout'],
      [/^GET \/v1\/orders\/([^/]+)$/, retrieve, 'checkout'],
      [/^POST \/v1\/orders\/([^/]+)\/cancel$/, cancel, 'checkout'],
      [/^POST \/v1\/orders\/([^/]+)\/refund$/, refund],
      [/^GET \/v1\/chargebacks\/([^/]+)$/, chargeback],
      [/^GET \/v1\/payments\/(\d+)$/, numbered],
      [/^GET \/users\/me$/, () => json(SELLER)],
    ],
    error: (status) => orderError(status, FAULT_CODES[status]),
    checkHeaders({ authorization, 'x-idempotency-key': key }, call) {
      if (authorization !== `Bearer ${MERCADO_PAGO_KEYS.MERCADO_PAGO_ACCESS_TOKEN}`)
        return plainError(401, 'unauthorized')
      if (!call.startsWith('POST')) return
      if (!key) return orderError(400, 'empty_required_header', 'X-Idempotency-Key')
      if (!z.guid().safeParse(key).success)
        return orderError(400, 'invalid_header_value', 'X-Idempotency-Key')
    },
    keyHeader: 'x-idempotency-key',
    keyReused: () => orderError(409, 'idempotency_key_already_used'),

    actions,
    announce,
    newRefundId,
    newDisputeId: () => String(newNumber()),
    describe: (payment) => ({
      status: statusOf(payment).status,
      isOpen: isOpen(payment),
      isCharged: isCharged(payment),
    }),

    deliver,
    page,
    destination,
  }
}

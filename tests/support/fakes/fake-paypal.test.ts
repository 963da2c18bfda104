import { CaptureStatus, OrderStatus, RefundStatus } from '@paypal/paypal-server-sdk'
import { createRequire } from 'node:module'
import { expect, test } from 'vitest'
import { fakePaypal, PAYPAL_KEYS } from './fake-paypal'
import { useFake } from './testing/use-fake'

// The SDK's hosts are fixed and it doesn't export its schemas, so they are loaded from its files.
const sdkFile = createRequire(createRequire(import.meta.url).resolve('@paypal/paypal-server-sdk'))
const { validateAndMap, validateAndUnmap } = sdkFile('./schema.js')

/** The SDK drops the fields that it doesn't know, so they would be missing after a round trip. */
function conforming(model, value) {
  const schema = sdkFile(`./models/${model}.js`)[`${model}Schema`]
  const { errors, result } = validateAndMap(value, schema)
  expect(errors).toBe(false)
  expect(validateAndUnmap(result, schema).result).toEqual(value)
  return value
}

const { url, webhookUrl, at, webhooks, press } = await useFake(fakePaypal)

function logIn(secret) {
  return fetch(`${url}/v1/oauth2/token`, {
    method: 'POST',
    headers: { authorization: `Basic ${btoa(`${PAYPAL_KEYS.PAYPAL_CLIENT_ID}:${secret}`)}` },
    body: new URLSearchParams({ grant_type: 'client_credentials' }),
  })
}
const token = await (await logIn(PAYPAL_KEYS.PAYPAL_CLIENT_SECRET)).json()

async function ask(path, body?, headers = {}) {
  const response = await fetch(`${url}${path}`, {
    method: body ? 'POST' : 'GET',
    headers: {
      authorization: `Bearer ${token.access_token}`,
      prefer: 'return=representation',
      ...headers,
    },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  })
  const answer = await response.json()
  return { code: response.status, issue: answer.details?.[0].issue, answer }
}

const ORDERS = '/v2/checkout/orders'
const mxn = (value) => ({ currency_code: 'MXN', value })
const request = (unit = {}, context = {}) => ({
  intent: 'CAPTURE',
  purchase_units: [{ amount: mxn('500.00'), invoice_id: '7-key', ...unit }],
  payment_source: {
    paypal: {
      experience_context: {
        return_url: 'http://127.0.0.1/back?from=provider',
        cancel_url: 'http://127.0.0.1/cancel',
        ...context,
      },
    },
  },
})

async function start() {
  const { answer } = await ask(ORDERS, conforming('orderRequest', request()))
  await at(conforming('order', answer).id, 'hold')
  return answer.id
}

const capture = (id) => ask(`${ORDERS}/${id}/capture`, {})
const read = async (id) => conforming('order', (await ask(`${ORDERS}/${id}`)).answer)
const movements = async (id) => (await read(id)).purchase_units[0].payments

async function paid() {
  const id = await start()
  const { charge } = await at(id, 'pay')
  await capture(id)
  await webhooks(id)
  return { id, charge, refund: (body) => ask(`/v2/payments/captures/${charge}/refund`, body) }
}

async function verification({ headers, body }) {
  const names = [
    'auth_algo',
    'cert_url',
    'transmission_id',
    'transmission_sig',
    'transmission_time',
  ]
  const fields = names.map((name) => [name, headers[`paypal-${name.replace('_', '-')}`]])
  const request = JSON.stringify({
    ...Object.fromEntries(fields),
    webhook_id: PAYPAL_KEYS.PAYPAL_WEBHOOK_ID,
    webhook_event: 'EVENT',
  }).replace('"EVENT"', () => body)
  return (await ask('/v1/notifications/verify-webhook-signature', request)).answer
    .verification_status
}

const MODELS = { 'checkout-order': 'order', capture: 'capturedPayment', refund: 'refund' }

async function events(id) {
  const types = []
  for (const hook of await webhooks(id)) {
    expect(await verification(hook)).toBe('SUCCESS')
    const { event_type, resource_type, resource } = JSON.parse(hook.body)
    if (MODELS[resource_type]) conforming(MODELS[resource_type], resource)
    types.push(event_type)
  }
  return types.sort()
}

test('the check against the SDK notices an unknown field and a wrong type', () => {
  expect(() => conforming('order', { id: 'A', colour: 'red' })).toThrow()
  expect(() => conforming('refund', { amount: { currency_code: 'MXN', value: 5 } })).toThrow()
})

test('an order is charged only once it is approved and captured', async () => {
  const id = await start()
  expect((await read(id)).status).toBe(OrderStatus.PayerActionRequired)
  expect(await capture(id)).toMatchObject({ code: 422, issue: 'ORDER_NOT_APPROVED' })

  expect(await press(id, 'pay')).toContain(`/back?from=provider&token=${id}`)
  expect((await read(id)).status).toBe(OrderStatus.Approved)
  expect(await at(id, 'show')).toMatchObject({ isCharged: false, capture: null, reads: 2 })

  expect(conforming('order', (await capture(id)).answer).status).toBe(OrderStatus.Completed)
  expect((await movements(id)).captures).toMatchObject([{ status: CaptureStatus.Completed }])
  expect(await at(id, 'show')).toMatchObject({ isCharged: true, isOpen: false, orderNumber: 7 })
  expect(await capture(id)).toMatchObject({ code: 422, issue: 'ORDER_ALREADY_CAPTURED' })
  expect(await events(id)).toEqual(['CHECKOUT.ORDER.APPROVED', 'PAYMENT.CAPTURE.COMPLETED'])
})

test('a decline shows at the capture', async () => {
  const id = await start()
  await at(id, 'decline')
  expect(await capture(id)).toMatchObject({ code: 422, issue: 'INSTRUMENT_DECLINED' })
  expect(await movements(id)).toBeUndefined()
})

test.each([
  [true, CaptureStatus.Completed],
  [false, CaptureStatus.Declined],
])('a pending capture is settled with paid: %s', async (isPaid, status) => {
  const id = await start()
  await at(id, 'pend')
  await capture(id)
  expect((await movements(id)).captures).toMatchObject([{ status: CaptureStatus.Pending }])
  await at(id, 'settle', { paid: isPaid })
  expect((await movements(id)).captures).toMatchObject([{ status }])
  expect(await events(id)).toContain(`PAYMENT.CAPTURE.${status}`)
})

test('refunds go through every state, and never above the capture', async () => {
  const { id, refund } = await paid()
  const { answer } = await refund({ amount: mxn('100.00'), invoice_id: 'ours' })
  expect(conforming('refund', answer)).toMatchObject({ status: 'COMPLETED', invoice_id: 'ours' })
  expect((await refund({ amount: mxn('400.01') })).issue).toBe('REFUND_AMOUNT_EXCEEDED')

  await at(id, 'change', { slowRefunds: true })
  expect((await refund({})).answer.status).toBe(RefundStatus.Pending)
  await at(id, 'settleRefund', { done: false })
  expect(await movements(id)).toMatchObject({
    captures: [{ status: CaptureStatus.PartiallyRefunded }],
    refunds: [{ status: RefundStatus.Completed }, { status: RefundStatus.Failed }],
  })

  await at(id, 'refund', { amount: 400_00 })
  await at(id, 'settleRefund')
  expect((await movements(id)).captures).toMatchObject([{ status: CaptureStatus.Refunded }])
  expect(await events(id)).toContain('PAYMENT.REFUND.FAILED')
})

test('a dispute’s outcome is in its details, and not in the list', async () => {
  const { id, charge } = await paid()
  const list = async () =>
    (await ask(`/v1/customer/disputes?disputed_transaction_id=${charge}`)).answer.items
  expect(await list()).toEqual([])
  await at(id, 'dispute', { holds: true })
  const [{ dispute_id, status }] = await list()
  const outcome = async () =>
    (await ask(`/v1/customer/disputes/${dispute_id}`)).answer.dispute_outcome
  expect([status, await outcome()]).toEqual(['WAITING_FOR_SELLER_RESPONSE', undefined])
  expect((await movements(id)).captures).toMatchObject([
    { status: CaptureStatus.Pending, status_details: { reason: 'BUYER_COMPLAINT' } },
  ])

  await at(id, 'decide', { won: false, amount: 200_00 })
  expect(await outcome()).toEqual({
    outcome_code: 'RESOLVED_BUYER_FAVOUR',
    amount_refunded: mxn('200.00'),
  })
  expect((await list())[0]).not.toHaveProperty('dispute_outcome')
  expect(await events(id)).toEqual(['CUSTOMER.DISPUTE.CREATED', 'CUSTOMER.DISPUTE.RESOLVED'])
  await at(id, 'decide', { won: true })
  expect(await outcome()).toEqual({ outcome_code: 'RESOLVED_SELLER_FAVOUR' })
})

test('an invented status is announced, and gives way to a payment', async () => {
  const id = await start()
  await at(id, 'invent')
  const [{ body }] = await webhooks(id)
  expect(JSON.parse(body).resource).toMatchObject({ id, status: 'SOMETHING_NEW' })
  await at(id, 'pay')
  expect((await capture(id)).code).toBe(201)
})

test('a forged or rewritten webhook fails verification', async () => {
  const id = await start()
  await at(id, 'pay')
  expect(await verification((await webhooks(id, { forged: true }))[0])).toBe('FAILURE')
  await at(id, 'pay')
  const [{ headers, body }] = await webhooks(id)
  expect(await verification({ headers, body: JSON.stringify(JSON.parse(body)) })).toBe('FAILURE')
})

test.each([
  [request({ colour: 'red' }), 400, 'INVALID_PARAMETER_SYNTAX'],
  [request({ amount: undefined }), 400, 'MISSING_REQUIRED_PARAMETER'],
  [request({ amount: mxn(500) }), 400, 'INVALID_PARAMETER_SYNTAX'],
  [request({ invoice_id: '7'.repeat(128) }), 400, 'INVALID_STRING_LENGTH'],
  [request({}, { user_action: 'PAY' }), 400, 'INVALID_PARAMETER_VALUE'],
  [request({ amount: mxn('1.001') }), 422, 'DECIMAL_PRECISION'],
  ['{', 400, 'MALFORMED_REQUEST_JSON'],
])('bad request %# is refused', async (body, code, issue) => {
  expect(await ask(ORDERS, body)).toMatchObject({ code, issue })
})

test('a write gives the whole order only when asked', async () => {
  const { answer } = await ask(ORDERS, request(), { prefer: 'return=minimal' })
  expect(Object.keys(answer)).toEqual(['id', 'status', 'links'])
})

test('credentials and the webhook’s id can be checked', async () => {
  const webhook = (id, headers?) => ask(`/v1/notifications/webhooks/${id}`, undefined, headers)
  const id = PAYPAL_KEYS.PAYPAL_WEBHOOK_ID
  expect((await webhook(id)).answer).toEqual({ id, url: webhookUrl, event_types: [{ name: '*' }] })
  expect((await webhook('OTHER')).code).toBe(404)
  expect((await webhook(id, { authorization: 'Bearer wrong' })).code).toBe(401)
  expect((await logIn('wrong')).status).toBe(401)
})

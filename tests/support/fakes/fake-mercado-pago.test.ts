import { MercadoPagoConfig, Order, User, WebhookSignatureValidator } from 'mercadopago'
import { randomUUID } from 'node:crypto'
import { createRequire } from 'node:module'
import { expect, test } from 'vitest'
import { fakeMercadoPago, MERCADO_PAGO_KEYS } from './fake-mercado-pago'
import { useFake } from './testing/use-fake'

const { url, at, webhooks, buttons, press } = await useFake(fakeMercadoPago)

// The SDK has no option for its address.
createRequire(import.meta.url)('mercadopago/dist/utils/config').AppConfig.BASE_URL = url

const { MERCADO_PAGO_ACCESS_TOKEN: TOKEN, MERCADO_PAGO_WEBHOOK_SECRET: secret } = MERCADO_PAGO_KEYS
const config = (accessToken = TOKEN) => new MercadoPagoConfig({ accessToken })
const orders = new Order(config())

async function ask(path, body?, headers = {}) {
  const response = await fetch(`${url}${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${TOKEN}`, 'x-idempotency-key': randomUUID(), ...headers },
    body: JSON.stringify(body),
  })
  const answer = await response.json()
  return response.ok ? answer : [response.status, answer.errors?.[0].code ?? answer.error]
}

const item = { title: 'Pedido', quantity: 2, unit_price: '250.00' }
const online = {
  success_url: 'http://127.0.0.1/back',
  pending_url: 'http://127.0.0.1/pending',
  failure_url: 'http://127.0.0.1/cancel',
}
const request = (changes = {}, settings = {}) => ({
  type: 'online',
  processing_mode: 'manual',
  total_amount: '500.00',
  external_reference: '7-key',
  items: [item],
  config: { online, ...settings },
  ...changes,
})
const free = (interest_free, rest = {}) => ({
  payment_method: { installments: { interest_free }, ...rest },
})

async function start(settings?) {
  const { id } = await orders.create({ body: request({}, settings) })
  await at(id, 'hold')
  return id
}

async function paid() {
  const id = await start()
  const { charge } = await at(id, 'pay')
  await webhooks(id)
  return { id, part: (amount) => ({ transactions: [{ id: charge, amount }] }) }
}

async function stateOf(id) {
  const { status, status_detail } = await orders.get({ id })
  return `${status}/${status_detail}`
}
const paymentsOf = async (id) => (await orders.get({ id })).transactions.payments

function verified({ query, headers, body }) {
  const signed = { xSignature: headers['x-signature'], xRequestId: headers['x-request-id'] }
  WebhookSignatureValidator.validate({ ...signed, dataId: query.get('data.id'), secret })
  return { ...Object.fromEntries(query), body: JSON.parse(body) }
}

test('a card is declined and then pays, as a second transaction', async () => {
  const id = await start()
  expect(await stateOf(id)).toBe('created/created')
  expect(await press(id, 'decline')).toBe(`/pay/${id}`)
  expect(await stateOf(id)).toBe('failed/rejected_by_issuer')
  expect(await ask(`/v1/orders/${id}/cancel`, {})).toEqual([409, 'cannot_cancel_order'])
  await webhooks(id)

  expect(await press(id, 'pay')).toContain('/back?status=approved')
  expect(await orders.get({ id })).toMatchObject({
    ...{ status: 'processed', status_detail: 'accredited', total_paid_amount: '500.00' },
    transactions: { payments: [{ status: 'failed' }, { status: 'processed' }] },
  })
  expect((await webhooks(id)).map(verified)).toMatchObject([
    { type: 'order', 'data.id': id, body: { action: 'order.processed', data: { id } } },
  ])
  expect(await at(id, 'show')).toMatchObject({ isCharged: true, orderNumber: 7, reads: 3 })
})

test('without retries, a decline closes the page', async () => {
  const id = await start({ online: { ...online, retries: { allowed: false } } })
  expect(await press(id, 'decline')).toContain('/cancel?status=rejected')
  expect(await at(id, 'pay')).toMatchObject({ isOpen: false, isCharged: false })
})

test.each([
  ['cash', 'action_required/waiting_payment', 'expired/expired'],
  ['transfer', 'action_required/waiting_transfer', 'expired/expired'],
  ['review', 'processing/in_process', 'failed/high_risk'],
])('%s is undecided, and then paid or not', async (by, waiting, unpaid) => {
  for (const isPaid of [true, false]) {
    const id = await start()
    await at(id, 'pend', { by })
    expect(await stateOf(id)).toBe(waiting)
    await at(id, 'settle', { paid: isPaid })
    expect(await stateOf(id)).toBe(isPaid ? 'processed/accredited' : unpaid)
  }
})

test('a voucher has a page and a date, and can’t be paid once it is cancelled', async () => {
  const id = await start({ default_payment_due_date: 'P1DT12H' })
  expect(await press(id, 'cash')).toContain('/pending?status=pending')
  const { created_date, transactions } = await orders.get({ id })
  const [{ payment_method, date_of_expiration }] = transactions.payments
  expect(payment_method).toMatchObject({ type: 'ticket', ticket_url: `${url}/voucher/${id}` })
  expect(Date.parse(date_of_expiration) - Date.parse(created_date)).toBe(36 * 3_600_000)

  expect((await orders.cancel({ id })).status).toBe('canceled')
  expect(await ask(`/v1/orders/${id}/cancel`, {})).toEqual([409, 'order_already_canceled'])
  expect(await at(id, 'settle')).toMatchObject({ status: 'canceled', isCharged: false })
})

test.each([
  [free({ type: 'list', values: [3, 6] }), [3, 6], ['Pay in 3 months', 'Pay in cash']],
  [free({ type: 'range', values: [2, 4] }), [2, 3, 4], ['Pay in 3 months', 'Pay in cash']],
  [free({ type: 'none' }), [], ['Pay in cash']],
  [{ payment_method: { not_allowed_types: ['ticket'] } }, null, []],
])('the page offers what %j allows', async (settings, offersMonths, offered) => {
  const id = await start(settings)
  expect((await at(id, 'show')).offersMonths).toEqual(offersMonths)
  expect(await buttons(id)).toEqual(['Pay', ...offered, 'Decline', 'Cancel'])
  await expect(at(id, 'pay', { months: 9 })).rejects.toThrow('not offered')
})

test.each([
  [false, '500.00'],
  [true, '530.00'],
])('three months, with interest: %s', async (withInterest, paid_amount) => {
  const id = await start(free({ type: 'list', values: [3] }))
  await at(id, 'pay', { months: 3, withInterest })
  expect(await paymentsOf(id)).toMatchObject([
    { amount: '500.00', paid_amount, payment_method: { installments: 3 } },
  ])
})

test('refunds go through every state, and never above the payment', async () => {
  const { id, part } = await paid()
  const refund = (body) => ask(`/v1/orders/${id}/refund`, body)
  await orders.refund({ id, body: part('100.00') })
  expect(await stateOf(id)).toBe('processed/partially_refunded')
  expect(await refund(part('400.01'))).toEqual([400, 'refund_amount_exceeds'])
  expect(await refund({ transactions: [{ id: 'PAY1' }] })).toEqual([404, 'transaction_not_found'])

  await at(id, 'change', { slowRefunds: true })
  expect((await orders.refund({ id })).transactions).toMatchObject({
    refunds: [{ amount: '400.00', status: 'processing' }],
  })
  expect(await refund({})).toEqual([409, 'order_refund_already_in_process'])
  await at(id, 'settleRefund')
  expect(await stateOf(id)).toBe('processed/refunded')
  expect((await orders.get({ id })).transactions.refunds).toHaveLength(2)
  expect(await refund({})).toEqual([409, 'order_already_refunded'])
  expect(await ask(`/v1/orders/${await start()}/refund`, {})).toEqual([409, 'cannot_refund_order'])
})

test('a chargeback is opened, lost in part and then won', async () => {
  const { id } = await paid()
  await at(id, 'dispute')
  const { user_id, transactions } = await orders.get({ id })
  const [{ id: otherId, case_id }] = transactions.chargebacks
  const read = (name = case_id) =>
    ask(`/v1/chargebacks/${name}`, undefined, { 'x-caller-id': user_id })
  expect(await stateOf(id)).toBe('charged_back/in_process')
  expect(await read()).toMatchObject({ amount: 500, coverage_applied: null })
  expect(await read(otherId)).toEqual([404, 'not_found'])
  expect(await ask(`/v1/chargebacks/${case_id}`)).toEqual([400, 'bad_request'])
  const notices = (await webhooks(id)).map(verified).map((hook) => [hook.type, hook['data.id']])
  expect(Object.fromEntries(notices)).toEqual({ order: id, topic_chargebacks_wh: case_id })

  await at(id, 'decide', { won: false, amount: 200_00 })
  expect(await stateOf(id)).toBe('charged_back/settled')
  expect(await read()).toMatchObject({ amount: 200, coverage_applied: false })
  await at(id, 'decide', { won: true })
  expect(await stateOf(id)).toBe('charged_back/reimbursed')
  expect(await read()).toMatchObject({ coverage_applied: true })
})

test('an invented status is announced, and gives way to a payment', async () => {
  const id = await start()
  await at(id, 'invent')
  expect(await stateOf(id)).toBe('something_new/something_new')
  expect((await webhooks(id)).map(verified)).toMatchObject([{ 'data.id': id }])
  await at(id, 'pay')
  expect(await stateOf(id)).toBe('processed/accredited')
})

test('a forged webhook fails the SDK’s check', async () => {
  const id = await start()
  await at(id, 'pay')
  const [hook] = await webhooks(id, { forged: true })
  expect(() => verified(hook)).toThrow('SignatureMismatch')
})

test.each([
  [request({ items: [{ ...item, unit_measure: 'unit' }] }), 'unsupported_properties'],
  [request({ payer: {} }), 'required_properties'],
  [request({ total_amount: 500 }), 'property_type'],
  [request({ total_amount: '499.99' }), 'invalid_total_amount'],
  [request({ items: [{ ...item, title: 'a'.repeat(257) }] }), 'property_value'],
  [request({ external_reference: '7:key' }), 'property_value'],
  [request({ expiration_time: '2026-01-01T00:00:00Z' }), 'property_value'],
  [request({}, free({ type: 'range', values: [3] })), 'property_value'],
  [request({}, free({ type: 'list', values: [6] }, { max_installments: 3 })), 'property_value'],
])('bad request %# is refused', async (body, code) => {
  expect(await ask('/v1/orders', body)).toEqual([400, code])
})

test('a key is a UUID, and repeats its answer only for the same request', async () => {
  const create = (key, changes?) =>
    ask('/v1/orders', request(changes), { 'x-idempotency-key': key })
  const key = randomUUID()
  expect(await create(key)).toEqual(await create(key))
  expect(await create(key, { description: 'Otro' })).toEqual([409, 'idempotency_key_already_used'])
  expect(await create('')).toEqual([400, 'empty_required_header'])
  expect(await create('ours')).toEqual([400, 'invalid_header_value'])
})

test('a fault of the checkout spares refunds, and a lost answer still does its work', async () => {
  const { id, part } = await paid()
  await at(id, 'fault', { kind: 'error', only: 'checkout' })
  expect(await ask(`/v1/orders/${id}`)).toEqual([500, 'internal_error'])
  await orders.refund({ id, body: part('1.00') })

  await at(id, 'fault', { kind: 'lose' })
  await expect(ask(`/v1/orders/${id}/refund`, part('2.00'))).rejects.toThrow()
  const listed = (await at('all', 'list')).find((payment) => payment.id === id)
  expect(listed).toMatchObject({ isCharged: true, refunds: [{ amount: 100 }, { amount: 200 }] })
})

test('the account is a Mexican test one, for the right token only', async () => {
  const { site_id, tags } = await new User(config()).get()
  expect([site_id, tags.includes('test_user')]).toEqual(['MLM', true])
  await expect(new User(config('wrong')).get()).rejects.toMatchObject({ status: 401 })
  expect(await ask(`/v1/orders/ORD${'0'.repeat(26)}`)).toEqual([404, 'order_not_found'])
})

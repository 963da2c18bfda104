import Stripe from 'stripe'
import { expect, test } from 'vitest'
import { fakeStripe, STRIPE_KEYS } from './fake-stripe'
import { useFake } from './testing/use-fake'

const { url, at, webhooks, buttons, press } = await useFake(fakeStripe)
const { hostname: host, port } = new URL(url)
const connect = (key) => new Stripe(key, { host, port, protocol: 'http', maxNetworkRetries: 0 })
const stripe = connect(STRIPE_KEYS.STRIPE_SECRET_KEY)
const { sessions } = stripe.checkout

const request = (changes = {}, unit_amount = 500_00) => ({
  mode: 'payment',
  allowed_payment_method_types: ['card'],
  line_items: [
    { quantity: 1, price_data: { currency: 'mxn', unit_amount, product_data: { name: 'Pedido' } } },
  ],
  client_reference_id: '7',
  success_url: 'http://127.0.0.1/back',
  cancel_url: 'http://127.0.0.1/cancel',
  ...changes,
})
const months = (enabled) => ({ payment_method_options: { card: { installments: { enabled } } } })

async function start(changes?) {
  const { id } = await sessions.create(request(changes))
  await at(id, 'hold')
  return id
}

async function paid() {
  const id = await start()
  const { charge } = await at(id, 'pay')
  await webhooks(id)
  return { id, payment_intent: charge }
}

const read = (id) => sessions.retrieve(id, { expand: ['payment_intent.latest_charge'] })
const verified = ({ body, headers }) =>
  stripe.webhooks.constructEvent(
    body,
    headers['stripe-signature'],
    STRIPE_KEYS.STRIPE_WEBHOOK_SECRET,
  )
const events = async (id) => (await webhooks(id)).map((hook) => verified(hook).type).sort()

test('a card is declined and then pays, on the same page', async () => {
  const id = await start()
  expect(await press(id, 'decline')).toBe(`/pay/${id}`)
  expect(await read(id)).toMatchObject({
    status: 'open',
    payment_intent: { last_payment_error: { code: 'card_declined' }, latest_charge: null },
  })

  expect(await press(id, 'pay')).toBe('http://127.0.0.1/back')
  expect(await read(id)).toMatchObject({
    payment_status: 'paid',
    payment_intent: { status: 'succeeded', last_payment_error: null },
  })
  expect((await sessions.retrieve(id)).payment_intent).toMatch(/^pi_/)
  expect(await events(id)).toEqual(['checkout.session.completed'])
  expect(await at(id, 'show')).toMatchObject({ isOpen: false, isCharged: true, reads: 3 })
  await expect(sessions.expire(id)).rejects.toMatchObject({ statusCode: 400 })
})

test('an expired session takes no money', async () => {
  const id = await start()
  expect(await sessions.expire(id)).toMatchObject({ status: 'expired', url: null })
  expect(await at(id, 'pay')).toMatchObject({ isOpen: false, isCharged: false })
  expect(await buttons(id)).toEqual([])
})

test.each([
  [true, 'succeeded', 'async_payment_succeeded'],
  [false, 'requires_payment_method', 'async_payment_failed'],
])('a voucher is settled with paid: %s', async (isPaid, status, event) => {
  const id = await start({ allowed_payment_method_types: ['oxxo'] })
  await at(id, 'pend')
  expect((await read(id)).payment_intent.next_action.oxxo_display_details).toMatchObject({
    hosted_voucher_url: `${url}/voucher/${id}`,
  })

  await at(id, 'settle', { paid: isPaid })
  expect((await read(id)).payment_intent.status).toBe(status)
  expect(await events(id)).toContain(`checkout.session.${event}`)
})

test('a plan is on the intent and on its charge', async () => {
  const id = await start(months(true))
  expect(await buttons(id)).toContain('Pay in 3 months')
  await expect(at(id, 'pay', { months: 6 })).rejects.toThrow('not offered')
  await press(id, 'months')

  const card = { installments: { plan: { count: 3, interval: 'month', type: 'fixed_count' } } }
  expect((await read(id)).payment_intent).toMatchObject({
    payment_method_options: { card },
    latest_charge: { payment_method_details: { card } },
  })
})

test.each([
  [months(false), false],
  [{}, null],
])('no plan is offered with %j', async (changes, offersMonths) => {
  const id = await start(changes)
  expect(await at(id, 'show')).toMatchObject({ offersMonths })
  expect(await buttons(id)).toEqual(['Pay', 'Decline', 'Cancel'])
  await expect(at(id, 'pay', { months: 3 })).rejects.toThrow('not offered')
})

test('refunds are listed newest first, and a failed one frees its money', async () => {
  const { id, payment_intent } = await paid()
  await stripe.refunds.create({ payment_intent, amount: 100_00, metadata: { refund: 'ours' } })
  await at(id, 'change', { slowRefunds: true })
  expect(await stripe.refunds.create({ payment_intent })).toMatchObject({ status: 'pending' })
  await expect(stripe.refunds.create({ payment_intent, amount: 1 })).rejects.toThrow()

  await at(id, 'settleRefund', { done: false })
  expect((await stripe.refunds.list({ payment_intent })).data).toMatchObject([
    { amount: 400_00, status: 'failed' },
    { amount: 100_00, status: 'succeeded', metadata: { refund: 'ours' } },
  ])
  expect(await events(id)).toEqual(['charge.refunded', 'charge.refunded', 'refund.failed'])
  await stripe.refunds.create({ payment_intent, amount: 400_00 })
})

test('a dispute is opened, lost in part and then won', async () => {
  const { id, payment_intent } = await paid()
  const disputes = async () => (await stripe.disputes.list({ payment_intent })).data
  expect(await disputes()).toEqual([])

  await at(id, 'dispute')
  expect(await disputes()).toMatchObject([{ status: 'needs_response', amount: 500_00 }])
  await expect(stripe.refunds.create({ payment_intent })).rejects.toMatchObject({
    code: 'charge_disputed',
  })
  await at(id, 'decide', { won: false, amount: 200_00 })
  expect(await disputes()).toMatchObject([{ status: 'lost', amount: 200_00 }])
  expect(await events(id)).toEqual(['charge.dispute.closed', 'charge.dispute.created'])
  await at(id, 'decide', { won: true })
  expect(await disputes()).toMatchObject([{ status: 'won' }])
  expect((await read(id)).payment_intent.latest_charge.disputed).toBe(true)
})

test('an invented status is announced, and gives way to a payment', async () => {
  const id = await start()
  await at(id, 'invent')
  const [hook] = await webhooks(id)
  expect(verified(hook).data.object).toMatchObject({ id, status: 'something_new' })
  await at(id, 'pay')
  expect(await read(id)).toMatchObject({ status: 'complete', payment_status: 'paid' })
})

test('a forged webhook fails the SDK’s check', async () => {
  const id = await start()
  await at(id, 'pay')
  const [hook] = await webhooks(id, { forged: true })
  expect(() => verified(hook)).toThrow(Stripe.errors.StripeSignatureVerificationError)
})

test.each([
  [request({ colour: 'red' }), { code: 'parameter_unknown', param: 'colour' }],
  [request({ mode: undefined }), { code: 'parameter_missing', param: 'mode' }],
  [request(months('yes')), { param: 'payment_method_options[card][installments][enabled]' }],
  [request({}, 9_99), { code: 'amount_too_small' }],
  [request({ allowed_payment_method_types: ['oxxo'] }, 10_000_01), { code: 'amount_too_large' }],
])('bad request %# is refused', async (body, error) => {
  await expect(sessions.create(body)).rejects.toMatchObject({ statusCode: 400, ...error })
})

test('a key repeats its answer, and only for the same request', async () => {
  const key = { idempotencyKey: 'once' }
  const { id } = await sessions.create(request(), key)
  expect((await sessions.create(request(), key)).id).toBe(id)
  expect((await sessions.list({ limit: 1 })).data).toMatchObject([{ id }])
  await expect(sessions.create(request({}, 600_00), key)).rejects.toThrow(
    Stripe.errors.StripeIdempotencyError,
  )
})

test('a wrong key and an unknown session get Stripe’s errors', async () => {
  await expect(connect('sk_test_wrong').checkout.sessions.list({ limit: 1 })).rejects.toThrow(
    Stripe.errors.StripeAuthenticationError,
  )
  await expect(read('cs_none')).rejects.toMatchObject({ statusCode: 404, code: 'resource_missing' })
})

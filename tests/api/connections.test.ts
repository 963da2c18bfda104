import { randomUUID } from 'node:crypto'
import path from 'node:path'
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { freePort } from '../../cli/system/ports'
import { client, ownerLogin, succeed, unique } from '../support/api'
import { vitrina } from '../support/backups'
import { MERCADO_PAGO_KEYS } from '../support/fakes/fake-mercado-pago'
import { PAYPAL_KEYS } from '../support/fakes/fake-paypal'
import { STRIPE_KEYS } from '../support/fakes/fake-stripe'
import { newBuyer } from '../support/orders'
import { atProvider } from '../support/payments'
import { asOwner } from '../support/people'
import { newCertificate, startUnconnectedShop } from '../support/unconnected-shop'

const KEYS = {
  stripe: {
    secretKey: STRIPE_KEYS.STRIPE_SECRET_KEY,
    webhookSecret: STRIPE_KEYS.STRIPE_WEBHOOK_SECRET,
  },
  paypal: {
    ...{ mode: 'sandbox', clientId: PAYPAL_KEYS.PAYPAL_CLIENT_ID },
    ...{ clientSecret: PAYPAL_KEYS.PAYPAL_CLIENT_SECRET, webhookId: PAYPAL_KEYS.PAYPAL_WEBHOOK_ID },
  },
  'mercado-pago': {
    accessToken: MERCADO_PAGO_KEYS.MERCADO_PAGO_ACCESS_TOKEN,
    webhookSecret: MERCADO_PAGO_KEYS.MERCADO_PAGO_WEBHOOK_SECRET,
  },
}
const currentPassword = ownerLogin.password
const partner = { email: 'socia@example.com', password: unique('password-'), role: 'admin' }
const WAIT = { timeout: 20_000 }

let shop, second, lines

beforeAll(async () => {
  shop = await startUnconnectedShop()
  second = await shop.startServer()
  lines = [{ variantId: shop.product.variants[0].id, quantity: 1 }]
  await succeed(shop.owner.post('/users', partner))
}, 240_000)

afterEach(async () => {
  await shop.db.collection('orders').updateMany({}, { $set: { checkAfter: null } })
  await shop.db.collection('connections').deleteMany({})
  await shop.db.collection('connection-signs').deleteMany({})
})

afterAll(() => shop?.stop())

const connect = (name, values, headers?) =>
  shop.owner.post(`/staff/connections/${name}`, { currentPassword, ...values }, headers)
const disconnect = (name, more?) => connect(`${name}/disconnect`, more)
const tryOut = async (name) =>
  (await succeed(shop.owner.post(`/staff/connections/${name}/test`))).problem

async function viewOf(name, admin = shop.owner) {
  return (await succeed(admin.get('/staff/connections'))).items.find((each) => each.name === name)
}

async function offeredAt(url) {
  const quote = client(undefined, url).post('/shop/quote', { lines, delivery: 'pickup' })
  return (await succeed(quote)).paymentMethods
}

function buy(payment, url = shop.url, customer = newBuyer()) {
  const body = {
    lines,
    payment,
    customer,
    delivery: 'pickup',
    locale: 'es',
    expectedTotal: 1_190_00,
  }
  return succeed(
    client(undefined, url).post('/shop/orders', body, { 'Idempotency-Key': randomUUID() }),
  )
}

describe.each([
  { name: 'stripe', method: 'card', wrong: { secretKey: 'sk_test_other' } },
  { name: 'paypal', method: 'paypal', wrong: { clientSecret: 'other' } },
  { name: 'mercado-pago', method: 'mercado-pago', wrong: { accessToken: 'APP_USR-other' } },
])('$name', ({ name, method, wrong }) => {
  test('sells on every server once it is connected, and stops when it is disconnected', async () => {
    expect(await offeredAt(second.url)).not.toContain(method)
    await succeed(connect(name, KEYS[name]))
    expect(await viewOf(name)).toMatchObject({
      ...{ source: 'settings', isTest: true, saved: { by: ownerLogin.email } },
      webhook: { url: `${shop.url}/api/webhooks/${name}`, cameAt: null },
    })

    await expect.poll(() => offeredAt(second.url), WAIT).toContain(method)
    const order = await buy(method, second.url)
    await atProvider(order.paymentUrl, 'pay')
    const status = async () =>
      (await succeed(shop.visitor.get(`/shop/orders/${order.token}`))).paymentStatus
    await expect.poll(status, WAIT).toBe('paid')
    expect((await viewOf(name)).webhook).toMatchObject({
      cameAt: expect.any(String),
      refusedAt: null,
    })

    await succeed(disconnect(name))
    await expect.poll(() => offeredAt(second.url), WAIT).not.toContain(method)
  })

  test('keys that it refuses never take the place of those that work', async () => {
    await succeed(connect(name, KEYS[name]))
    const { body } = await connect(name, { ...KEYS[name], ...wrong }, { 'Accept-Language': 'en' })
    expect(body.error.fields.connection).toMatch(/did not accept these keys/)
    expect(await tryOut(name)).toBeUndefined()
  })
})

test('a change takes the admin’s password, and what the form last saw', async () => {
  const problems = async (call) => Object.keys((await call).body.error.fields)
  expect(
    await problems(connect('stripe', { ...KEYS.stripe, currentPassword: 'wrong-password' })),
  ).toEqual(['currentPassword'])
  expect(await problems(connect('paypal', { ...KEYS.paypal, webhookId: 'OTHER' }))).toEqual([
    'webhookId',
  ])
  expect((await viewOf('stripe')).source).toBeNull()

  await succeed(connect('stripe', { ...KEYS.stripe, seen: null }))
  expect(await problems(disconnect('stripe', { currentPassword: undefined }))).toEqual([
    'currentPassword',
  ])
  expect((await disconnect('stripe', { seen: null })).body.error.code).toBe('edited_meanwhile')
  expect((await viewOf('stripe')).source).toBe('settings')
})

test('changing keys with payments open warns first, and a bad signing secret then shows', async () => {
  await succeed(connect('stripe', KEYS.stripe))
  const order = await buy('card')
  expect((await viewOf('stripe')).openOrders).toEqual([order.number])
  expect((await viewOf('paypal')).openOrders).toEqual([])

  const other = { webhookSecret: 'whsec_other' }
  for (const call of [connect('stripe', other), disconnect('stripe')])
    expect((await call).body.error.code).toBe('payment_pending')
  await succeed(connect('stripe', { ...other, despiteOpenPayments: true }))

  await atProvider(order.paymentUrl, 'pay')
  await expect.poll(async () => (await viewOf('stripe')).webhook.refusedAt, WAIT).not.toBeNull()
})

test('a disconnection traps no buyer and no refund, and connecting again finds what was paid', async () => {
  await succeed(connect('stripe', KEYS.stripe))
  const [switched, cancelled, waiting, paid] = await Promise.all(
    [1, 2, 3, 4].map(() => buy('card')),
  )
  const asBuyer = ({ token }, action, body?) =>
    succeed(shop.visitor.post(`/shop/orders/${token}/${action}`, body))
  await atProvider(paid.paymentUrl, 'pay')
  await asBuyer(paid, 'check')
  await succeed(disconnect('stripe', { despiteOpenPayments: true }))

  await asBuyer(switched, 'pay', { payment: 'in-store' })
  await asBuyer(cancelled, 'cancel')
  const refused = await shop.owner.post(`/staff/orders/${paid.number}/refund?locale=en`, {
    amount: 100,
  })
  expect(refused.body.error.fields.amount).toMatch(/not connected/)
  expect((await succeed(shop.owner.get(`/staff/orders/${paid.number}`))).refunds).toEqual([])

  await atProvider(waiting.paymentUrl, 'pay')
  await succeed(connect('stripe', KEYS.stripe))
  expect((await asBuyer(waiting, 'check')).paymentStatus).toBe('paid')
})

test('test keys are marked on the dashboard, and on what they pay', async () => {
  const marked = async () =>
    (await succeed(shop.owner.get('/staff/dashboard?from=2005-01-01&to=2005-01-01'))).setup.testKeys
  expect(await marked()).toEqual([])
  await succeed(connect('mercado-pago', KEYS['mercado-pago']))
  expect(await marked()).toEqual(['mercado-pago'])

  const { number } = await buy('mercado-pago')
  expect((await succeed(shop.owner.get(`/staff/orders/${number}`))).payments).toMatchObject([
    { isTest: true },
  ])
})

test.each(['tls', 'starttls'])(
  'email goes over %s, and the other admins are told',
  async (security) => {
    // Or an earlier test's notice, still queued, would go out through this server.
    const queued = () =>
      shop.db.collection('payload-jobs').countDocuments({ taskSlug: 'sendEmail' })
    await expect.poll(queued, WAIT).toBe(0)

    const mail = await shop.startMail(security)
    const key = { 'Idempotency-Key': randomUUID() }
    const first = await succeed(connect('mail', mail.details, key))
    expect(await succeed(connect('mail', mail.details, key))).toEqual(first)
    expect((await succeed(shop.visitor.get('/shop/site'))).sendsEmail).toBe(true)

    const buyer = newBuyer()
    await buy('in-store', shop.url, buyer)
    await expect
      .poll(() => mail.to(buyer.email), WAIT)
      .toMatchObject([{ secure: true, from: { value: [{ address: mail.details.from }] } }])

    const notices = (to) => mail.to(to).filter(({ subject }) => /Correo de la tienda/.test(subject))
    await expect.poll(() => notices(partner.email), WAIT).toHaveLength(1)
    await succeed(disconnect('mail'))
    expect(notices(partner.email).map(({ text }) => /(des)?conectó/.exec(text)[0])).toEqual([
      'conectó',
      'desconectó',
    ])
    expect(notices(ownerLogin.email)).toEqual([])
    const { items } = await succeed(shop.owner.get('/staff/activity?kind=connection&limit=2'))
    expect(items.map(({ changes }) => changes[0].what)).toEqual(['disconnected', 'connected'])
  },
)

test('a mail server that will not do is refused beside the field at fault', async () => {
  const good = await shop.startMail()
  const stranger = await shop.startMail('tls', await newCertificate())
  const unencrypted = await shop.startMail('starttls', null)
  const atFault = async (details) => Object.keys((await connect('mail', details)).body.error.fields)

  expect(await atFault({ ...good.details, password: 'other' })).toEqual(['password'])
  expect(await atFault({ ...good.details, port: String(await freePort()) })).toEqual(['host'])
  expect(await atFault(stranger.details)).toEqual(['security'])
  expect(await atFault(unencrypted.details)).toEqual(['security'])
  expect(await atFault({ ...unencrypted.details, security: 'tls' })).toEqual(['security'])
  expect((await viewOf('mail')).source).toBeNull()
})

test('no secret is in an answer, in a log or anywhere in the database', async () => {
  const mail = await shop.startMail()
  const answers = []
  for (const [name, values] of Object.entries({ ...KEYS, mail: mail.details }))
    answers.push(await succeed(connect(name, values, { 'Idempotency-Key': randomUUID() })))
  // This server repeats the password that it refuses.
  mail.password = 'changed'
  expect(await tryOut('mail')).toBe('login')
  answers.push(await succeed(shop.owner.post('/staff/settings/test-email')))
  expect(answers.at(-1).reason).toMatch(/Wrong password/)
  await buy('in-store')
  const failed = async () => (await succeed(shop.owner.get('/staff/failed-emails'))).total
  await expect.poll(failed, WAIT).toBeGreaterThan(0)

  for (const route of ['connections', 'settings', 'activity', 'failed-emails'])
    answers.push(await succeed(shop.owner.get(`/staff/${route}`)))
  answers.push(await succeed(shop.owner.get('/globals/settings')))
  for (const each of await shop.db.collections()) answers.push(await each.find().toArray())
  const everything = JSON.stringify(answers) + shop.cms.log() + second.log()
  const secrets = Object.values({ ...STRIPE_KEYS, ...PAYPAL_KEYS, ...MERCADO_PAGO_KEYS })
  expect([...secrets, mail.details.password].filter((each) => everything.includes(each))).toEqual(
    [],
  )
})

test('variables win, and Settings cannot change them', async () => {
  const admin = await asOwner()
  expect(await viewOf('stripe', admin)).toMatchObject({ source: 'variables', isTest: true })
  const refused = await admin.post('/staff/connections/stripe', { ...KEYS.stripe, currentPassword })
  expect(refused.body.error.code).toBe('not_allowed')
})

test('keys that another secret sealed are said to be unreadable, and can be saved again', async () => {
  await succeed(connect('stripe', KEYS.stripe))
  await succeed(connect('paypal', KEYS.paypal))
  // Each service has a key of its own, so to this one PayPal's text is as another shop's.
  const stored = shop.db.collection('connections')
  const { sealed } = await stored.findOne({ _id: 'paypal' })
  await stored.updateOne({ _id: 'stripe' }, { $set: { sealed } })

  expect(await viewOf('stripe')).toMatchObject({ source: null, isUnreadable: true })
  await expect.poll(() => offeredAt(shop.url), WAIT).not.toContain('card')
  await succeed(connect('stripe', KEYS.stripe))
  expect(await offeredAt(shop.url)).toContain('card')
})

test('the doctor creates, reads and closes a payment with the keys of Settings and of variables', async () => {
  await succeed(connect('mercado-pago', KEYS['mercado-pago']))
  await succeed(connect('paypal', KEYS.paypal))
  const env = { ...shop.env, ...STRIPE_KEYS, PORT: String(await freePort()) }
  const { status, stdout } = await vitrina(['doctor', '--payments'], env)

  expect(stdout.match(/^✓ Stripe .*created, read and closed$/gm)).toHaveLength(3)
  expect(stdout.match(/^✓ Mercado Pago .*created, read and closed$/gm)).toHaveLength(2)
  expect(stdout).toMatch(/^✓ PayPal .*created and read/m)
  expect(status).toBe(0)
  const made = await atProvider(`${env.MERCADO_PAGO_API_URL}/pay/all`, 'list')
  expect(made.filter(({ orderNumber }) => orderNumber === 0)).toMatchObject([
    { status: 'canceled', offersMonths: null },
    { status: 'canceled', offersMonths: [3] },
  ])
})

test('a backup brings its connections back, unless the restore is only a trial', async () => {
  await succeed(connect('stripe', KEYS.stripe))
  const file = path.join(shop.env.DATA_DIR, 'shop.tar.gz')
  expect(await vitrina(['backup', file], shop.env)).toMatchObject({ status: 0 })
  const copy = shop.db.client.db(unique('restored-'))
  onTestFinished(() => copy.dropDatabase())
  const DATABASE_URI = shop.env.DATABASE_URI.replace(shop.db.databaseName, copy.databaseName)
  const restore = (...flags) =>
    vitrina(['restore', file, '--force', '--no-safety-copy', ...flags], {
      ...shop.env,
      DATABASE_URI,
    })
  const stored = (db) => db.collection('connections').find().toArray()

  expect((await restore()).stdout).toMatch(/Connected in Settings: stripe.*--disconnect/)
  expect(await stored(copy)).toEqual(await stored(shop.db))
  await restore('--disconnect')
  expect(await stored(copy)).toEqual([])
})

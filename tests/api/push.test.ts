import { MongoClient } from 'mongodb'
import { afterAll, afterEach, expect, test } from 'vitest'
import { serverKeys } from '../../cms/src/platform/push/deliver-push'
import { succeed, unique, visitor } from '../support/api'
import { createProduct } from '../support/catalog'
import { saleBody, submitSale } from '../support/counter'
import { ask, buy, createLink, newBuyer, orderBody, submitOrder } from '../support/orders'
import { orderBy } from '../support/payments'
import { asNew, asOwner, signIn } from '../support/people'
import { queriesDuring } from '../support/profiler'
import { fakeBrowser } from '../support/push'

const ALL = ['order', 'payment', 'receipt', 'message']
const [owner, ana, bea] = [await asOwner(), await asNew('staff'), await asNew('staff')]
const { variantId } = await createProduct({ stock: 100 })
const lines = [{ variantId, quantity: 1 }]
const { publicKey } = await succeed(owner.get('/staff/push'))
const mongo = new MongoClient(process.env.DATABASE_URI)
const devices = mongo.db().collection('push-devices')

afterEach(() => devices.deleteMany({}))
afterAll(() => mongo.close())

const save = (person, body) =>
  person.send('PUT', '/staff/push', { kinds: ALL, locale: 'en', ...body })
const deviceOf = async (person) => (await succeed(person.get('/staff/push'))).device

async function subscribe(person, choices = {}) {
  const browser = await fakeBrowser(publicKey)
  await succeed(save(person, { subscription: browser.subscription, ...choices }))
  return browser
}

/** Until every push that was queued has been dealt with. */
const settled = () =>
  expect
    .poll(() => mongo.db().collection('payload-jobs').countDocuments({ taskSlug: 'sendPush' }), {
      timeout: 60_000,
    })
    .toBe(0)

async function titlesAt(browser) {
  await settled()
  return (await browser.messages()).map(({ title }) => title).toSorted()
}

const write = (writer = { name: 'Ana', email: `${unique()}@example.com` }) =>
  succeed(visitor.post('/shop/messages', { ...writer, subject: 'Tallas', message: '¿Hay en G?' }))

test('each kind reaches the devices that chose it, in their language, with nothing of the buyer', async () => {
  const [phone, laptop] = [
    await subscribe(ana, { locale: 'es' }),
    await subscribe(await signIn(ana), { kinds: ['payment'] }),
  ]
  const customer = newBuyer()
  const order = await buy(variantId, 1, { payment: 'transfer', customer })
  await succeed(ask(order, 'receipts', new Blob(['%PDF-1.4 pagué'])))
  await succeed(owner.post(`/staff/orders/${order.number}/pay`, { amount: 20_000 }))
  await write({ name: customer.name, email: customer.email })
  await settled()

  const [{ id }] = (await succeed(owner.get('/messages?limit=1'))).docs
  const [number, path, tag] = [order.number, `/admin/orders/${order.number}`, expect.any(String)]
  expect((await phone.messages()).toSorted((a, b) => a.title.localeCompare(b.title))).toEqual([
    {
      title: `Comprobante del pedido #${number}`,
      body: expect.stringMatching(/^Revisa/),
      path,
      tag,
    },
    { title: 'Nuevo mensaje', body: 'Toca para leerlo.', path: `/admin/messages?open=${id}`, tag },
    { title: `Nuevo pedido #${number}`, body: 'Por $500.00', path, tag },
    { title: `Pago del pedido #${number}`, body: 'Recibiste $200.00', path, tag },
  ])
  expect(await laptop.messages()).toEqual([
    { title: `Payment for order #${number}`, body: 'You received MX$200.00', path, tag },
  ])
})

test('nobody is told of their own sale or of money that they took, and colleagues are told once', async () => {
  const [anas, beas] = [await subscribe(ana), await subscribe(bea)]
  const sale = await succeed(submitSale(await saleBody(lines), undefined, ana))
  const later = await saleBody(lines, { paid: false, handedOver: false })
  const unpaid = await succeed(submitSale(later, undefined, ana))
  await succeed(ana.post(`/staff/orders/${unpaid.number}/pay`))

  expect(await titlesAt(anas)).toEqual([])
  expect(await titlesAt(beas)).toEqual([
    `New order #${sale.number}`,
    `New order #${unpaid.number}`,
    `Payment for order #${unpaid.number}`,
  ])
})

test('one of the team who buys and pays like anyone else is told', async () => {
  const byCard = await orderBy('card')
  const browser = await subscribe(ana)
  const { number } = await succeed(submitOrder(await orderBody(lines), undefined, ana))
  await byCard.at('pay')
  await succeed(ana.post(`/shop/orders/${byCard.token}/check`))
  expect(await titlesAt(browser)).toEqual([
    `New order #${number}`,
    `Payment for order #${byCard.number}`,
  ])
})

test('a link is told when its buyer fills it in, a repeat once, and a refused order never', async () => {
  const browser = await subscribe(ana)
  const link = await createLink(variantId)
  expect((await submitOrder({ ...(await orderBody(lines)), expectedTotal: 1 })).status).toBe(409)
  expect(await titlesAt(browser)).toEqual([])

  const terms = { delivery: 'pickup', payment: 'in-store', expectedTotal: link.total }
  await succeed(ask(link, 'claim', { customer: newBuyer(), ...terms }))
  const [body, key] = [await orderBody(lines), crypto.randomUUID()]
  const { number } = await succeed(submitOrder(body, key))
  await succeed(submitOrder(body, key))
  expect(await titlesAt(browser)).toEqual([`New order #${link.number}`, `New order #${number}`])
})

test('an order that no device wants costs no query and no job', async () => {
  await subscribe(ana, { kinds: ['message'] })
  await buy(variantId)
  const queries = await queriesDuring(mongo.db(), 'push-devices', () => buy(variantId))
  expect(queries.filter(({ command }) => command.filter?.origin)).toEqual([])
  expect(await mongo.db().collection('payload-jobs').findOne({ taskSlug: 'sendPush' })).toBeNull()
})

test('a device gets no more once it is turned off, signed out, or its person’s role or place goes', async () => {
  const people = [await signIn(ana), await signIn(ana), await asNew('staff'), await asNew('staff')]
  const browsers = []
  for (const person of [...people, bea]) browsers.push(await subscribe(person))
  const [turnedOff, signedOut, removed, editor] = people
  await succeed(turnedOff.delete('/staff/push'))
  await succeed(signedOut.post('/users/logout'))
  await succeed(owner.delete(`/staff/team/${removed.id}`))
  await succeed(owner.patch(`/staff/team/${editor.id}`, { role: 'editor' }))
  await write()
  await settled()

  expect(await Promise.all(browsers.map(({ tries }) => tries()))).toEqual([0, 0, 0, 0, 1])
  expect((await devices.distinct('user')).toSorted()).toEqual([editor.id, bea.id].toSorted())
})

test('a browser that another person signs in on is theirs alone', async () => {
  const browser = await subscribe(ana)
  await succeed(save(bea, { subscription: browser.subscription }))
  expect(await deviceOf(ana)).toBeNull()
})

test('a service that is busy is asked again, and one that has lost the device is not', async () => {
  const people = [ana, bea, await signIn(bea)]
  const browsers = []
  for (const [index, status] of [503, 404, 410].entries()) {
    browsers.push(await subscribe(people[index]))
    await browsers[index].answerWith(status)
  }
  await write()
  expect(await titlesAt(browsers[0])).toEqual(['New message'])
  expect(await Promise.all(browsers.map(({ tries }) => tries()))).toEqual([2, 1, 1])
  expect(await Promise.all(people.map(deviceOf))).toMatchObject([{ failedAt: null }, null, null])
})

test('a redirect is not followed, and shows as a failure until a push arrives', async () => {
  const browser = await subscribe(ana)
  await browser.answerWith(307)
  await write()
  await settled()
  expect(await browser.tries()).toBe(1)
  expect((await deviceOf(ana)).failedAt).toEqual(expect.any(String))

  expect((await ana.post('/staff/push/test')).status).toBe(204)
  expect(await titlesAt(browser)).toEqual(['Test notification'])
  expect((await deviceOf(ana)).failedAt).toBeNull()
})

test('a push that has waited an hour is given up, and shows as a failure', async () => {
  const browser = await subscribe(ana)
  const input = { device: (await devices.findOne())._id, message: {}, until: Date.now() - 1 }
  await mongo.db().collection('payload-jobs').insertOne({ taskSlug: 'sendPush', input })
  await settled()
  expect(await browser.tries()).toBe(0)
  expect((await deviceOf(ana)).failedAt).toEqual(expect.any(String))
})

test('a device that was signed out is forgotten though no push comes', async () => {
  const leaving = await signIn(ana)
  for (const person of [leaving, bea]) await subscribe(person)
  await succeed(leaving.post('/users/logout'))
  const turn = { taskSlug: 'forgetSignedOutDevices' }
  await mongo
    .db()
    .collection('recurring-work')
    .updateOne(turn, { $set: { waitUntil: null } })
  await expect.poll(() => devices.distinct('user'), { timeout: 60_000 }).toEqual([bea.id])
})

test('a test says what became of it', async () => {
  await (await subscribe(ana)).answerWith(500, 410)
  const statusOfTest = async () => (await ana.post('/staff/push/test')).status
  expect([await statusOfTest(), await statusOfTest()]).toEqual([502, 404])
})

test('an address that is no browser’s service is refused when saved, and when sent', async () => {
  const browser = await subscribe(ana)
  const { pathname } = new URL(browser.subscription.endpoint)
  const endpoint = process.env.PUSH_API_URL + pathname
  const { status, body } = await save(ana, { subscription: { ...browser.subscription, endpoint } })
  expect([status, Object.keys(body.error.fields)]).toEqual([400, ['subscription.endpoint']])

  await devices.updateMany({}, { $set: { 'subscription.endpoint': endpoint } })
  expect((await ana.post('/staff/push/test')).status).toBe(404)
  expect(await browser.tries()).toBe(0)
})

test.each([
  ['subscription.keys.p256dh', { p256dh: `B${'A'.repeat(86)}` }],
  ['subscription.keys.auth', { auth: 'short' }],
])('a bad %s is refused by name', async (path, bad) => {
  const { endpoint, keys } = (await fakeBrowser(publicKey)).subscription
  const { body } = await save(ana, { subscription: { endpoint, keys: { ...keys, ...bad } } })
  expect(Object.keys(body.error.fields)).toEqual([path])
})

test('a copy of the shop at another address reaches none of its devices', async () => {
  const browser = await subscribe(ana)
  await devices.updateMany({}, { $set: { origin: 'https://tienda.example' } })
  await write()
  expect(await titlesAt(browser)).toEqual([])
})

test('any process with the shop’s secret has its keys', () => {
  expect(serverKeys().publicKey).toBe(publicKey)
})

test('a person’s file lists their devices, and erasing them leaves none', async () => {
  const person = await asNew('staff')
  await subscribe(person, { kinds: ['order'] })
  expect((await succeed(person.get('/shop/account/data'))).pushDevices).toEqual([
    { service: 'fcm.googleapis.com', kinds: ['order'], locale: 'en' },
  ])
  await succeed(owner.delete(`/staff/team/${person.id}`))
  await succeed(owner.delete(`/staff/personal-data?email=${person.email}`))
  expect(await devices.countDocuments()).toBe(0)
})

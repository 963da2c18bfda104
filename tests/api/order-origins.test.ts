import { randomUUID } from 'node:crypto'
import { MongoClient } from 'mongodb'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { fillChannels } from '../../cms/src/modules/sales/store/orders'
import { succeed, unique, visitor } from '../support/api'
import { on, undate } from '../support/books'
import { createProduct } from '../support/catalog'
import { saleBody, sell, submitSale } from '../support/counter'
import { act, buy, createDiscount, orderBody, staffOrder, submitOrder } from '../support/orders'
import { asOwner } from '../support/people'

const mongo = new MongoClient(process.env.DATABASE_URI)
const stored = mongo.db().collection('orders')
afterAll(() => mongo.close())

const owner = await asOwner()
const { variantId, name } = await createProduct({ price: 500_00, stock: null })
const lines = [{ variantId, quantity: 1 }]
const visit = { utmSource: 'ig', utmCampaign: '=Madres', referrer: 'l.instagram.com' }

test('an order keeps its visit for staff, and cannot choose its channel', async () => {
  const order = await buy(variantId, 2, { visit, channel: 'whatsapp' })
  await succeed(act(order, 'pay'))

  expect(await staffOrder(order)).toMatchObject({ channel: 'shop', visit })
  expect(await succeed(visitor.get(`/shop/orders/${order.token}`))).not.toHaveProperty('visit')
  expect(order.contents).toEqual({
    ...{ currency: 'MXN', shipping: 0, tax: 137_93 },
    lines: [{ variantId, name: name.es, variantName: '', quantity: 2, total: 1000_00 }],
  })
})

test('a repeat with another visit, or with none, is the same order', async () => {
  const [body, key] = [await orderBody(lines), randomUUID()]
  const first = await succeed(submitOrder({ ...body, visit }, key))

  for (const again of [{ ...body, visit: { utmSource: 'fb' } }, body])
    expect(await submitOrder(again, key)).toMatchObject({ status: 200, body: first })
  expect((await staffOrder(first)).visit).toEqual(visit)
})

test.each([
  ['nothing', null, {}],
  ['a text', 'ig', {}],
  [
    'odd values',
    { utmSource: 'x'.repeat(5000), utmTerm: 'a\0b', utmMedium: [1], referrer: 'a b', 'a.b': 1 },
    { utmSource: 'x'.repeat(200), utmTerm: 'a b' },
  ],
])('%s for a visit stops no order', async (_, sent, kept) => {
  expect((await staffOrder(await buy(variantId, 1, { visit: sent }))).visit).toEqual(kept)
})

test('a sale is of the counter unless staff say otherwise, and they can correct it', async () => {
  const sale = await sell(variantId, { visit })
  const { channel, visit: kept } = await staffOrder(sale)
  expect([channel, kept]).toEqual(['counter', {}])

  expect(await succeed(act(sale, 'channel', { channel: 'instagram' }))).toMatchObject({
    ...{ channel: 'instagram', status: 'delivered', paymentStatus: 'paid' },
  })
  const { items } = await succeed(owner.get('/staff/activity?kind=order'))
  expect(items.find(({ subject }) => subject === String(sale.number)).changes).toMatchObject([
    { what: 'channel', from: 'counter', to: 'instagram' },
  ])
})

test('no sale becomes an order from the shop, nor the other way round', async () => {
  const refused = [
    await submitSale(await saleBody(lines, { channel: 'shop' })),
    await act(await sell(variantId), 'channel', { channel: 'shop' }),
    await owner.get('/staff/orders?channel=tiktok'),
  ]
  for (const { body } of refused) expect(Object.keys(body.error.fields)).toEqual(['channel'])
  const { body } = await act(await buy(variantId), 'channel', { channel: 'whatsapp' })
  expect(body.error.code).toBe('not_allowed')
})

test('an old free order is the counter’s only if staff recorded it there', async () => {
  const free = { discountCode: (await createDiscount({ percent: 100 })).code }
  const made = [
    await succeed(submitSale(await saleBody(lines, { ...free, tender: null }))),
    await succeed(submitOrder(await orderBody(lines, free))),
    await succeed(submitOrder(await orderBody(lines, free), randomUUID(), owner)),
  ]
  const these = { number: { $in: made.map(({ number }) => number) } }
  const db = mongo.db(unique('channels-'))
  onTestFinished(() => db.dropDatabase())
  const old = db.collection('orders')
  await old.insertMany(await stored.find(these, { projection: { channel: 0 } }).toArray())

  await fillChannels({ db: { connection: { getClient: () => mongo, name: db.databaseName } } })

  const filled = await old.find().sort('number').toArray()
  expect(filled.map(({ channel }) => channel)).toEqual(['counter', 'shop', 'shop'])
})

test('the list and the export filter by channel, and the export ends with the visit', async () => {
  const customer = { name: unique('Origen'), email: `${unique()}@example.com`, phone: '5512345678' }
  await buy(variantId, 1, { customer, visit })
  const chat = await sell(variantId, { customer, channel: 'whatsapp' })
  const query = `q=${customer.name}&locale=en&channel=`

  const { items } = await succeed(owner.get(`/staff/orders?${query}whatsapp`))
  expect(items).toMatchObject([{ number: chat.number, channel: 'whatsapp' }])
  const csv = await succeed(owner.get(`/staff/order-export?${query}shop`))
  expect(csv.trim().split('\r\n')).toEqual([
    expect.stringMatching(/"Channel","Source","Referring site",.*"Campaign ID \(UTM\)"$/),
    expect.stringMatching(/,"Online shop","instagram","l.instagram.com","ig",,"'=Madres",,,$/),
  ])
})

test('the dashboard splits a period’s sales by channel, and the shop’s by source', async () => {
  // No other test's orders are in May 2007.
  await on(mongo.db(), '2007-05-10T18:00:00Z', async () => {
    const online = []
    for (const each of [visit, { referrer: 'www.instagram.com' }, undefined])
      online.push(await buy(variantId, 1, { visit: each }))
    for (const order of online.slice(0, 2)) await succeed(act(order, 'pay'))
    const cancelled = await buy(variantId, 1, { visit: { utmSource: 'tiktok' } })
    await succeed(act(cancelled, 'cancel', { restock: true }))
    await sell(variantId, { channel: 'whatsapp' })
  })
  const { origins } = await succeed(owner.get('/staff/dashboard?from=2007-05-10&to=2007-05-10'))
  await undate(mongo.db(), '2008-01-01')

  expect(origins).toEqual({
    channels: [
      { channel: 'shop', sales: 1000_00, orders: 3 },
      { channel: 'whatsapp', sales: 500_00, orders: 1 },
    ],
    sources: [
      { source: 'instagram', sales: 1000_00, orders: 2 },
      { source: null, sales: 0, orders: 1 },
    ],
    otherSources: null,
  })
})

test('a visit is in its buyer’s download, and is erased at once, even from an open order', async () => {
  const order = await buy(variantId, 1, { visit })
  const customer = `/staff/customers/${(await staffOrder(order)).customerId}`
  expect((await succeed(owner.get(`${customer}/data`))).orders).toMatchObject([
    { channel: 'shop', visit },
  ])

  await succeed(owner.delete(customer))

  const erased = await staffOrder(order)
  expect([erased.erasure, erased.channel, erased.visit]).toEqual(['due', 'shop', {}])
})

import { execFile } from 'node:child_process'
import { copyFile, mkdir, mkdtemp, readdir, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { promisify } from 'node:util'
import { MongoClient } from 'mongodb'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { succeed, unique, visitor } from '../support/api'
import { picture as pictureNode, richText } from '../support/articles'
import { createProduct } from '../support/catalog'
import { saleBody, sell, submitSale } from '../support/counter'
import { asOwner } from '../support/people'

// On a copy of the shop's database and of the demo's pictures.

const mongo = new MongoClient(process.env.DATABASE_URI)
const copy = mongo.db(unique('demo-'))
const dataDir = await mkdtemp(path.join(tmpdir(), 'vitrina-demo-'))
const mediaDir = path.join(dataDir, 'media')

const all = (name, filter = {}) => copy.collection(name).find(filter).sort({ _id: 1 }).toArray()
const one = (name, filter) => copy.collection(name).findOne(filter)
const change = (name, filter, $set) => copy.collection(name).updateOne(filter, { $set })
const total = (rows, field) => rows.reduce((sum, row) => sum + row[field], 0)
const filesOf = (media) => [
  ...new Set([media, ...Object.values(media.sizes)].flatMap(({ filename }) => filename ?? [])),
]
let ownProduct, trial, mixed

beforeAll(async () => {
  ownProduct = await createProduct()
  const demoProducts = await mongo.db().collection('products').distinct('_id', { demo: true })
  const { variantId } = await mongo
    .db()
    .collection('stock-levels')
    .findOne({ product: { $in: demoProducts }, quantity: { $gt: 15 } })
  const lines = [variantId, ownProduct.variantId].map((variantId) => ({ variantId, quantity: 1 }))
  trial = await sell(variantId)
  mixed = await succeed(submitSale(await saleBody(lines)))
  for (const collection of await mongo.db().collections()) {
    const documents = await collection.find().toArray()
    if (documents.length) await copy.collection(collection.collectionName).insertMany(documents)
  }
  await mkdir(mediaDir)
  for (const file of (await all('media', { demo: true })).flatMap(filesOf)) {
    await copyFile(path.join(process.env.DATA_DIR, 'media', file), path.join(mediaDir, file))
  }
})

afterAll(async () => {
  await copy.dropDatabase()
  await Promise.all([mongo.close(), rm(dataDir, { recursive: true })])
})

test('the demo’s orders add up, and none waits to expire or has sent an email', async () => {
  const orders = await all('orders', { demo: true })
  expect(orders.length).toBeGreaterThan(80)
  for (const order of orders) {
    const isExpired = order.paymentStatus === 'expired'
    expect(total(order.lines, 'total') + order.shipping).toBe(order.total)
    if (!order.neverExpires) expect(order.amountPaid).toBe(isExpired ? 0 : order.total)
    expect(order.remindAt ?? null).toBeNull()
    const booked = await all('book-entries', { order: order.number })
    expect(total(booked, 'money')).toBe(order.amountPaid - order.amountRefunded)
    expect(total(booked, 'sales')).toBe(total(booked, 'money'))
    expect(total(order.payments ?? [], 'amount')).toBe(order.amountPaid)
    expect(total(order.refunds, 'amount')).toBe(order.amountRefunded)
    expect(order.history.at(-1).at.getTime()).toBeLessThan(Date.now())
    const moved = total(await all('stock-movements', { order: order._id }), 'delta')
    expect(moved).toBe(isExpired ? 0 : -total(order.lines, 'quantity'))
  }
  const to = { $in: orders.map(({ buyer }) => buyer.email) }
  expect(await all('mailbox', { $or: [{ to }, { replyTo: to }] })).toEqual([])
  expect(await all('payload-jobs', { 'input.to': to })).toEqual([])
  expect(await all('customers', { email: to, demo: true })).toHaveLength(new Set(to.$in).size)
})

test('the demo has an apartado to collect, and an exchange to send', async () => {
  const owner = await asOwner()
  const waiting = async (needs) => {
    const { items } = await succeed(owner.get(`/staff/orders?needs=${needs}&q=ejemplo`))
    return all('orders', { demo: true, number: { $in: items.map(({ number }) => number) } })
  }
  expect(await waiting('collect')).toMatchObject([
    { paymentStatus: 'partly-paid', total: 1950_00, amountPaid: 600_00 },
  ])
  const exchanged = (await waiting('ship')).filter(({ changes }) => changes?.length)
  expect(exchanged).toMatchObject([{ status: 'delivered', paymentStatus: 'paid' }])
  const [{ removed, added }] = exchanged[0].changes
  expect(added).toMatchObject([{ productId: removed[0].productId, total: removed[0].total }])
  expect(added[0].variantId).not.toBe(removed[0].variantId)
})

test('the demo’s sale and courier price a cart, and past orders since the sale began', async () => {
  const sale = await one('discounts', { demo: true })
  const hat = await succeed(visitor.get('/shop/products/sombrero-de-palma'))
  const lines = [{ variantId: hat.variants[0].id, quantity: 1 }]
  const cart = { lines, delivery: 'demo-local', postalCode: '06000' }
  expect(await succeed(visitor.post('/shop/quote?locale=en', cart))).toMatchObject({
    lines: [{ unitPrice: 576_00, compareAtPrice: 720_00 }],
    shipping: 49_00,
    deliveryName: 'Local bike delivery',
  })
  expect((await visitor.post('/shop/quote', { ...cart, postalCode: '44100' })).status).toBe(400)

  const orders = await all('orders', { demo: true })
  expect(orders.filter(({ delivery }) => delivery === 'demo-local').length).toBeGreaterThan(5)
  const reduced = orders.filter(({ lines }) => lines.some(({ saleId }) => saleId))
  expect(reduced.length).toBeGreaterThan(0)
  expect(reduced.filter(({ createdAt }) => createdAt < sale.startsAt)).toEqual([])
})

test('each demo variant’s movements lead, in time, to its stock', async () => {
  const product = { $in: (await all('products', { demo: true })).map(({ _id }) => _id) }
  const movements = await all('stock-movements', { product })
  const counts = new Map()
  for (const movement of movements.toSorted((a, b) => a.createdAt - b.createdAt)) {
    counts.set(movement.variantId, (counts.get(movement.variantId) ?? 0) + movement.delta)
    expect(movement.quantityAfter).toBe(counts.get(movement.variantId))
    expect(movement.quantityAfter).toBeGreaterThanOrEqual(0)
  }
  for (const { variantId, quantity } of await all('stock-levels', { product })) {
    expect(counts.get(variantId) ?? 0).toBe(quantity)
  }
})

test('a trial order is one of demo products alone', async () => {
  const { numbers } = await succeed((await asOwner()).get('/staff/demo/trial-orders'))
  expect([trial, mixed].map(({ number }) => numbers.includes(number))).toEqual([true, false])
})

test('removing the demo takes nothing else, survives an interruption and lasts', async () => {
  // The owner has an order of demo products, and a product with a demo picture and colour.
  const order = await one('orders', { demo: true })
  const colour = await one('option-values', { demo: true, swatch: { $type: 'string' } })
  const picture = (await all('media', { demo: true })).at(-1)
  const images = [{ image: picture._id, color: colour._id }]
  await change('orders', { _id: order._id }, { demo: false })
  await change('products', { number: ownProduct.id }, { images })
  await change('globals', { globalType: 'settings' }, { email: 'tienda@example.org' })
  // The first release let /cms store texts that are now too long.
  await change('globals', { globalType: 'settings' }, { name: 'x'.repeat(121) })
  await change('shipping-methods', { key: 'standard' }, { 'estimate.es': 'x'.repeat(201) })

  // A page's draft shows the picture of one of the demo's three posts.
  const posts = await all('posts', { demo: true })
  expect(posts).toHaveLength(3)
  const body = richText(pictureNode(String(posts[0].image)))
  await change('_pages_versions', { latest: true }, { 'version.body.en': body })

  // One of the demo's collections has her product, and a menu leads to another.
  const [filled, linked] = await all('product-collections', { demo: true })
  const { _id: product } = await one('products', { number: ownProduct.id })
  await change('product-collections', { _id: filled._id }, { products: [product] })
  const link = { type: 'productCollection', productCollection: linked._id }
  await change('globals', { globalType: 'menus' }, { 'header.0.link': link })
  const collections = (filter) => copy.collection('product-collections').distinct('slug', filter)
  const keptCollections = [filled.slug, linked.slug, ...(await collections({ demo: false }))]

  // Beside the demo's sale and courier are one that she gave her product, and one that she confirmed.
  const { _id: _sale, ...sale } = await one('discounts', { demo: true })
  const { _id: _courier, ...courier } = await one('shipping-methods', { demo: true })
  const { insertedId: widened } = await copy
    .collection('discounts')
    .insertOne({ ...sale, products: [...sale.products, product] })
  await copy
    .collection('shipping-methods')
    .insertOne({ ...courier, key: 'confirmed', standing: 'confirmed' })

  // She tried a return on a demo order, and attached an invoice to it.
  const tried = { order: (await one('orders', { demo: true })).number }
  const { insertedId: card } = await copy.collection('gift-cards').insertOne({ ...tried })
  await copy.collection('gift-card-movements').insertOne({ card })
  await copy.collection('order-files').insertOne({ ...tried })

  // Of the orders that she asks to remove too, only the trial is one.
  const asked = [trial, mixed].map(({ number }) => String(number))
  const isOwn = { demo: { $ne: true }, number: { $ne: trial.number } }
  const demoProducts = (await all('products', { demo: true })).map(({ _id }) => _id)
  const readShop = (documents = {}, stock = {}) =>
    Promise.all([
      ...['products', 'orders', 'users', 'categories', 'pages'].map((name) => all(name, documents)),
      ...['stock-levels', 'stock-movements'].map((name) => all(name, stock)),
    ])
  const own = await readShop(isOwn, { product: { $nin: demoProducts } })
  const ownLines = (await all('orders', isOwn)).flatMap(({ lines }) => lines)
  const usedPictures = await all('media', {
    demo: true,
    _id: {
      $in: [picture._id, ...[posts[0], filled, linked, ...ownLines].map(({ image }) => image)],
    },
  })

  const DATABASE_URI = process.env.DATABASE_URI.replace(/\/[^/?]*\?/, `/${copy.databaseName}?`)
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [
      '--conditions=production',
      '--import',
      'tsx',
      '../tests/support/remove-demo-twice.ts',
      ...asked,
    ],
    {
      cwd: path.join(import.meta.dirname, '../../cms'),
      env: { ...process.env, DATABASE_URI, DATA_DIR: dataDir },
    },
  )

  expect(stdout).toBe('cut\n')
  for (const { collectionName } of await copy.collections()) {
    expect(await all(collectionName, { demo: true }), collectionName).toEqual([])
  }
  expect(await readShop()).toEqual(own)
  expect(await one('gift-card-movements', { card })).toBeNull()
  const left = {
    $nin: await copy.collection('orders').distinct('number'),
    $in: [tried.order, trial.number],
  }
  for (const name of ['book-entries', 'gift-cards', 'order-files'])
    expect(await all(name, { order: left }), name).toEqual([])
  expect(await all('book-entries', { order: mixed.number })).toHaveLength(1)
  expect((await collections({})).sort()).toEqual(keptCollections.sort())
  expect(await all('discounts', { name: sale.name })).toMatchObject([{ _id: widened }])
  expect(await all('shipping-methods', { name: courier.name })).toMatchObject([
    { key: 'confirmed' },
  ])
  const subject = { $in: [sale.name.es, courier.name.es] }
  expect(await all('activity', { subject })).toEqual([])
  expect(await all('_posts_versions', { 'version.demo': true })).toEqual([])
  expect((await readdir(mediaDir)).sort()).toEqual(usedPictures.flatMap(filesOf).sort())
  expect(await one('option-values', { _id: colour._id })).not.toBeNull()
  expect(await one('customers', { _id: order.customer })).not.toBeNull()
  expect(await one('globals', { globalType: 'settings' })).toMatchObject({
    ...{ email: 'tienda@example.org', phone: null, whatsapp: null, address: null },
    payment: { transfer: { bank: null, holder: null, clabe: null } },
  })
  const [hero, , seasonal] = (await one('globals', { globalType: 'home' })).sections
  expect([hero, ...seasonal.cards].filter(({ image }) => image)).toEqual([])
  expect(Object.keys(seasonal.cards[0].title).sort()).toEqual(['en', 'es'])
}, 120_000)

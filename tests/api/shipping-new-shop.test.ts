import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { MongoClient } from 'mongodb'
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest'
import { client, ownerLogin, succeed, unique } from '../support/api'
import { prepare } from '../support/backups'
import { spawnCms } from '../support/cms-server'

// A shop of its own, with no demo. Each test starts from its first suggestions.

const mongo = new MongoClient(process.env.DATABASE_URI)
const db = mongo.db(unique('shipping-'))
const methods = db.collection('shipping-methods')
let dataDir, cms, visitor, owner, suggestions, lines

beforeAll(async () => {
  dataDir = await mkdtemp(path.join(tmpdir(), 'vitrina-shipping-'))
  const uri = Object.assign(new URL(process.env.DATABASE_URI), { pathname: db.databaseName }).href
  const env = { ...process.env, DATABASE_URI: uri, DATA_DIR: dataDir, DEMO: '0' }
  expect(await prepare(env)).toMatchObject({ status: 0 })
  cms = await spawnCms(env)
  visitor = client(undefined, cms.url)
  await vi.waitFor(() => succeed(visitor.get('/health')), { timeout: 90_000 })
  owner = client((await succeed(visitor.post('/users/login', ownerLogin))).token, cms.url)
  suggestions = await methods.find().toArray()
  const variants = [{ price: 100_00, stock: { count: null } }]
  const product = await succeed(owner.post('/staff/products', { name: { es: 'Vela' }, variants }))
  lines = [{ variantId: product.variants[0].id, quantity: 1 }]
}, 240_000)

beforeEach(async () => {
  await save({ general: { currency: 'MXN' } })
  await methods.deleteMany({})
  await methods.insertMany(suggestions)
})

afterAll(async () => {
  await cms?.kill()
  await db.dropDatabase()
  await Promise.all([mongo.close(), rm(dataDir, { recursive: true })])
})

const save = (changes) => succeed(owner.patch('/staff/settings', changes))
const site = () => succeed(visitor.get('/shop/site?locale=es'))
const listed = async () => (await succeed(owner.get('/staff/shipping-methods'))).items
const method = async (key) => (await listed()).find((each) => each.key === key)
const offered = async () =>
  (await succeed(visitor.post('/shop/quote', { lines }))).deliveryOptions.map(
    ({ key, price }) => `${key} ${price}`,
  )
const isSetUp = async () =>
  (await succeed(owner.get('/staff/dashboard?from=2005-01-01&to=2005-01-01'))).setup.done.shipping

test('it advertises none of its suggestions', async () => {
  expect(await site()).toMatchObject({
    deliveries: [{ method: 'pickup' }],
    ...{ shipping: { freeAbove: null }, freeShipping: null, shipsEverywhere: false },
  })
  expect((await succeed(visitor.get('/shop/pages/shipping-returns'))).deliveries).toHaveLength(1)
  expect((await succeed(visitor.get('/shop/feed'))).products[0].variants[0].shipping).toEqual([])
  expect([await offered(), await isSetUp()]).toEqual([['pickup 0'], false])
})

test('a program that names a suggestion gets it, as it did', async () => {
  const quote = await succeed(visitor.post('/shop/quote', { lines, delivery: 'standard' }))
  expect(quote.shipping).toBe(99_00)
})

test('its suggestions follow its currency, until they are confirmed', async () => {
  const prices = async () =>
    (await listed()).slice(1).flatMap(({ rates, freeAbove }) => [rates[0].price, freeAbove])
  expect(await prices()).toEqual([99_00, 1500_00, 189_00, null])
  await save({ general: { currency: 'USD' } })
  expect([await prices(), await offered()]).toEqual([[5_99, 75_00, 12_99, null], ['pickup 0']])

  await succeed(owner.patch(`/staff/shipping-methods/${(await method('express')).id}`, {}))
  await save({ general: { currency: 'MXN' } })
  expect(await prices()).toEqual([99_00, 1500_00, 12_99, null])
})

test.each([
  ['/admin', ({ id }) => owner.patch(`/staff/shipping-methods/${id}`, {})],
  ['REST', ({ id }) => owner.patch(`/shipping-methods/${id}`, { enabled: true })],
  [
    'the settings',
    () => owner.patch('/staff/settings', { shipping: { standard: { price: 99_00 } } }),
  ],
  [
    'the global',
    () => owner.post('/globals/settings', { shipping: { standard: { price: 99_00 } } }),
  ],
])('confirming $99 unchanged through %s offers it, and ticks the list', async (_, confirm) => {
  await succeed(confirm(await method('standard')))
  expect([await offered(), await isSetUp()]).toEqual([
    expect.arrayContaining(['standard 9900']),
    true,
  ])
  expect((await site()).freeShipping).toMatchObject({
    method: 'standard',
    above: 1500_00,
    upToGrams: 70_000,
  })
})

test('other settings, the default weight and a translation confirm nothing', async () => {
  await save({ general: { name: unique() }, shipping: { defaultWeight: 400 } })
  const { id } = await method('standard')
  await succeed(owner.patch(`/shipping-methods/${id}?locale=en`, { estimate: 'Soon' }))
  expect(await offered()).toEqual(['pickup 0'])
})

test('the settings’ price is the rate for the whole country, and zones stay as they are', async () => {
  const rates = [{ states: ['JAL'], price: 60_00 }, { price: 120_00 }]
  await succeed(owner.patch(`/staff/shipping-methods/${(await method('standard')).id}`, { rates }))
  expect((await site()).shipping.standard).toBe(120_00)
  const { values } = await save({ shipping: { standard: { price: 130_00 } } })
  expect(values.shipping.standard.price).toBe(130_00)
  expect((await method('standard')).rates).toMatchObject([rates[0], { price: 130_00 }])
})

test('a deleted method reads as off in the settings, and comes back when it is written', async () => {
  await succeed(owner.delete(`/shipping-methods/${(await method('express')).id}`))
  const { values } = await save({ shipping: { freeAbove: null } })
  expect([values.shipping.express.enabled, await method('express')]).toEqual([false, undefined])

  await save({ shipping: { express: { enabled: true } } })
  expect(await offered()).toEqual(['pickup 0', 'standard 9900', 'express 18900'])
})

test('the last method on offer can be neither switched off nor deleted', async () => {
  const off = async (key) =>
    owner.patch(`/shipping-methods/${(await method(key)).id}`, { enabled: false })
  expect((await off('pickup')).status).toBe(400)
  const { doc } = await succeed(
    owner.post('/shipping-methods', { name: 'Moto', rates: [{ price: 60_00 }] }),
  )
  await succeed(off('pickup'))
  expect([
    (await off('moto')).status,
    (await owner.delete(`/shipping-methods/${doc.id}`)).status,
  ]).toEqual([400, 400])
  expect(await offered()).toEqual(['moto 6000'])
})

test('a built-in name follows the shop’s wording until the owner gives it another', async () => {
  await succeed(owner.patch('/staff/wording/delivery.pickup', { texts: { es: 'Pasa por él' } }))
  expect((await site()).deliveries[0].name).toBe('Pasa por él')
  await succeed(
    owner.patch(`/staff/shipping-methods/${(await method('pickup')).id}`, {
      name: { es: 'En el taller' },
    }),
  )
  expect((await site()).deliveries[0].name).toBe('En el taller')
})

import { setTimeout as sleep } from 'node:timers/promises'
import { expect, it } from 'vitest'
import { succeed, unique } from '../support/api'
import { photo, uploadForm } from '../support/catalog'
import { audit, printFigures } from './support/audit'
import { createProduct, startBuyers } from './support/buyers'
import { eventually } from './support/eventually'
import { freeze } from './support/freeze'
import { startReplicaSet } from './support/replica-set'
import { startShop } from './support/shop'

const PROMISED_MS = 5000

async function ask({ url }, path, options?) {
  const response = await fetch(url + path, { ...options, signal: AbortSignal.timeout(PROMISED_MS) })
  return { status: response.status, headers: response.headers, text: await response.text() }
}

/** Asks for everything at once, so that each has the promised time and no more. */
async function expectToCope(shop, { product, picture }) {
  const cart = { lines: [{ variantId: product.variantId, quantity: 1 }], delivery: 'pickup' }
  const [page, list, shown, shownToStaff, ...failures] = await Promise.all([
    ask(shop, `/en/products/${product.id}?fbclid=${unique()}`),
    ask(shop, '/en/products'),
    ask(shop, picture.url),
    ask(shop, picture.sizes.small.url, { headers: { Cookie: `payload-token=${shop.token}` } }),
    ask(shop, '/api/health'),
    ask(shop, '/api/products'),
    ask(shop, '/api/shop/quote', { method: 'POST', body: JSON.stringify(cart) }),
    ask(shop, '/api/staff/orders', { headers: { Authorization: `JWT ${shop.token}` } }),
    ask(shop, `/en/orders/${unique()}`),
    ask(shop, `/en/pages/${unique()}`),
  ])
  expect([page, list, shown, shownToStaff].map(({ status }) => status)).toEqual(Array(4).fill(200))
  for (const { text } of [page, list]) expect(text).toContain(product.name.en)
  for (const { status, headers } of failures)
    expect([status, headers.has('Retry-After')]).toEqual([503, true])
}

async function expectToCopeFor(ms, shop, stock) {
  for (const end = performance.now() + ms; performance.now() < end; await sleep(2000))
    await expectToCope(shop, stock)
}

async function openForBusiness(variables?) {
  const shop = await startShop(variables)
  const product = await createProduct(shop)
  const form = uploadForm(await photo().toBuffer())
  const { doc: picture } = await succeed(shop.owner('POST', '/media', form))
  for (const path of [`/en/products/${product.id}`, '/en/products'])
    await eventually(async () => expect((await ask(shop, path)).status).toBe(200))
  return { shop, product, picture, buyers: await startBuyers(shop, product) }
}

async function expectFreshPages(shop, { id, name }) {
  const en = `${name.en} ${unique()}`
  await succeed(shop.owner('PATCH', `/staff/products/${id}`, { name: { ...name, en } }))
  expect((await ask(shop, `/en/products/${id}`)).text).toContain(en)
}

it.each([
  ['cms', 'mongod'],
  ['mongod', 'cms'],
])('stays open while its %s is frozen, and starts only that again', async (name, other) => {
  const { shop, buyers, ...stock } = await openForBusiness()
  const [frozen, ...healthy] = [name, other, 'storefront'].map(shop.pidOf)

  freeze(frozen)
  const frozenAt = performance.now()
  await expectToCopeFor(20_000, shop, stock)
  const seconds = await buyers.flow(frozenAt)
  expect(shop.pidOf(name)).not.toBe(frozen)
  expect([other, 'storefront'].map(shop.pidOf)).toEqual(healthy)
  await expectFreshPages(shop, stock.product)

  const figures = await audit([shop], stock.product, await buyers.finish())
  printFigures(`SIGSTOP to the ${name}`, figures, seconds)
})

it('waits out a minute of a frozen database that is not its own to start', async () => {
  const set = await startReplicaSet(1)
  const { shop, buyers, ...stock } = await openForBusiness({ DATABASE_URI: set.uri })

  const thaw = freeze(set.members[0].pid())
  await expectToCopeFor(60_000, shop, stock)
  thaw()
  const seconds = await buyers.flow()
  expect(shop.log()).not.toContain('Starting it again')
  await expectFreshPages(shop, stock.product)

  const figures = await audit([shop], stock.product, await buyers.finish())
  printFigures('A minute of SIGSTOP to an outside mongod, timed from its waking', figures, seconds)
})

it('loses no order to a CMS and a database that wake by themselves', async () => {
  const { shop, buyers, ...stock } = await openForBusiness()
  for (const name of ['cms', 'mongod']) {
    const thaw = freeze(shop.pidOf(name))
    await expectToCope(shop, stock)
    await sleep(5000)
    thaw()
    await buyers.flow()
    await expectFreshPages(shop, stock.product)
  }
  expect(shop.log()).not.toContain('Starting it again')
  printFigures('Two short freezes', await audit([shop], stock.product, await buyers.finish()))
})

it('starts a frozen storefront again', async () => {
  const { shop, product, buyers } = await openForBusiness()
  const [frozen, cms] = ['storefront', 'cms'].map(shop.pidOf)

  freeze(frozen)
  const seconds = await buyers.flow()
  expect(shop.pidOf('storefront')).not.toBe(frozen)
  expect(shop.pidOf('cms')).toBe(cms)

  const figures = await audit([shop], product, await buyers.finish())
  printFigures('SIGSTOP to the storefront', figures, seconds)
})

import { setTimeout as sleep } from 'node:timers/promises'
import { MongoClient } from 'mongodb'
import { afterAll, expect, test, vi } from 'vitest'
import { client, shopUrl, succeed, unique, visitor } from '../support/api'
import { createPhoto, createProduct, optionIds } from '../support/catalog'
import { spawnCms } from '../support/cms-server'
import { buy } from '../support/orders'
import { asNew, asOwner } from '../support/people'
import { createRelay } from '../support/relay'
import { spawnStorefront } from '../support/storefront-server'

// Changes are made through the shared shop, and read from a second pair of servers, which can
// learn of them only from the database, over a connection that a test can cut.

const PROMISED_MS = 2000

const databaseUrl = new URL(process.env.DATABASE_URI)
const relay = await createRelay(databaseUrl.port)
await relay.open()
databaseUrl.port = String(relay.port)
databaseUrl.searchParams.set('directConnection', 'true')
const cms = await spawnCms({ DATABASE_URI: databaseUrl.href })
const storefront = await spawnStorefront(cms.url)
const mongo = new MongoClient(process.env.DATABASE_URI)
const owner = await asOwner()

afterAll(async () => {
  storefront.kill()
  await Promise.all([cms.kill(), mongo.close()])
  relay.cut()
})

async function read(path, headers = {}, origin = storefront.url) {
  const response = await fetch(origin + path, { headers })
  const isHit = Boolean(response.headers.get('Cache-Status')?.includes('hit'))
  return { status: response.status, headers: response.headers, text: await response.text(), isHit }
}

async function untilCached(paths, origin?) {
  const isCached = (path) =>
    read(path, {}, origin).then(
      ({ isHit }) => isHit,
      () => false,
    )
  await vi.waitUntil(async () => (await Promise.all(paths.map(isCached))).every(Boolean), {
    timeout: 60_000,
    interval: 200,
  })
}

/** Only a request that starts after the promised time may not be stale, so a slow machine passes. */
async function expectSoon(paths, check) {
  const deadline = Date.now() + PROMISED_MS
  for (const path of paths) {
    await vi.waitUntil(
      async () => {
        const isLate = Date.now() > deadline
        const isFresh = check(await read(path))
        if (isLate) expect(isFresh, path).toBe(true)
        return isFresh
      },
      { timeout: 60_000 },
    )
  }
}

function pagesOf({ id, name }) {
  const own = [
    `/en/products/${id}`,
    `/en/products/${id}.data`,
    `/api/shop/products/${id}?locale=en`,
  ]
  const lists = ['/en', '/en/products', `/en/search?q=${name.en}`, '/api/shop/products?locale=en']
  return { own, lists, all: [...own, ...lists] }
}

const reprice = ({ id, variantId }, price) =>
  succeed(owner.patch(`/staff/products/${id}`, { variants: [{ id: variantId, price }] }))

/** Late news of a new product would drop what is kept. A staff write waits for all earlier news. */
const untilHeardOf = ({ id }) =>
  succeed(client(owner.token, storefront.url).patch(`/staff/products/${id}`, { featured: false }))

/** Its two sizes, S and M, have this many units each. */
async function createInTwoSizes(count) {
  const size = await optionIds('size')
  const variants = ['s', 'm'].map((key, index) => ({
    price: 71_100 + index * 100,
    stock: { count },
    optionValues: [size.values[key]],
  }))
  return createProduct({ options: [size.id], variants })
}

test('a change of price, wording or visibility reaches every public page', async () => {
  const product = await createProduct({ featured: true })
  const { own, lists, all } = pagesOf(product)

  await untilCached(all)
  await reprice(product, 73_131)
  await expectSoon(all, ({ text }) => text.includes('73131'))

  await untilCached(all)
  const reword = (en) => owner.patch('/staff/wording/product.addToCart', { texts: { en } })
  const words = unique('Take it ')
  await succeed(reword(words))
  await expectSoon([own[0], '/api/shop/site?locale=en'], ({ text }) =>
    text.includes(words),
  ).finally(() => reword(null))

  await untilCached(all)
  await succeed(owner.patch(`/staff/products/${product.id}`, { visible: false, featured: false }))
  await expectSoon(own, ({ status }) => status === 404)
  await expectSoon(lists, ({ text }) => !text.includes('73131'))
})

test('tagging and collecting reach a collection’s pages', async ({ onTestFinished }) => {
  const [tagged, chosen, tag] = [await createProduct(), await createProduct(), unique()]
  const { id, slug } = await succeed(
    owner.post('/staff/collections', { name: { es: unique() }, tags: [tag] }),
  )
  onTestFinished(() => owner.delete(`/product-collections/${id}`))
  const lists = [`/en/collections/${slug}`, `/api/shop/products?collection=${slug}&locale=en`]
  const [index, filters] = ['/en/collections', `/api/shop/filters?collection=${slug}`]

  await untilHeardOf(chosen)
  await untilCached([...lists, index, filters])
  await succeed(owner.patch('/staff/products', { ids: [tagged.id], addTags: [tag] }))
  await expectSoon(lists, ({ text }) => text.includes(tagged.name.en))
  await expectSoon([index], ({ text }) => text.includes(slug))
  await expectSoon([filters], ({ text }) => text.includes('"count":1'))

  await untilCached(lists)
  const adding = { action: 'add', ids: [chosen.id] }
  await succeed(owner.post(`/staff/collections/${id}/products`, adding))
  await expectSoon(lists, ({ text }) => text.includes(chosen.name.en))
})

test('a sale outdates its own product, and the last unit also the lists that show it', async () => {
  const [sold, other] = [await createProduct({ stock: 2 }), await createProduct()]
  const list = `/api/shop/products?ids=${sold.id}`
  const inStock = `/api/shop/products?inStock=1&q=${sold.name.en}`
  const untouched = [`/api/shop/products?ids=${other.id}`, '/es/about', '/api/shop/site']
  const page = `/en/products/${sold.id}`
  const hits = (paths) => Promise.all(paths.map(async (path) => (await read(path)).isHit))
  await untilHeardOf(other)
  await untilCached([page, list, inStock, ...untouched])

  await buy(sold.variantId)
  await expectSoon([page], ({ text }) => /Only 1 left/i.test(text))
  expect(await hits([list, inStock])).toEqual([true, true])

  await buy(sold.variantId)
  await expectSoon([list], ({ text }) => !JSON.parse(text).items[0].inStock)
  await expectSoon([inStock], ({ text }) => JSON.parse(text).total === 0)
  expect(await hits(untouched)).toEqual([true, true, true])
})

test('a kept list shows a size as sold out once its last unit is sold', async () => {
  const product = await createInTwoSizes(1)
  const list = `/api/shop/products?ids=${product.id}&size=m`
  const isSoldOut = ({ text }) => !JSON.parse(text).items[0].match.inStock
  await untilHeardOf(product)
  await untilCached([list])
  expect(isSoldOut(await read(list))).toBe(false)

  await buy(product.variants[1].id)
  await expectSoon([list], isSoldOut)
})

test('a buyer sees the stock that their order left, at once', async () => {
  const { id, variantId } = await createProduct({ stock: 5 })
  await untilCached([`/api/shop/products/${id}`], shopUrl)
  await buy(variantId)
  const { text } = await read(`/api/shop/products/${id}`, {}, shopUrl)
  expect(JSON.parse(text).variants[0].available).toBe(4)
})

test('a link is keyed on the parameters that its page reads, and on no others', async () => {
  const { id, name } = await createInTwoSizes(5)
  const [product, search] = [`/en/products/${id}?`, `/en/search?q=${name.en}`]
  const paths = [
    product,
    `${product}size=m`,
    `${product}size=s`,
    search,
    `${search}&minPrice=900`,
    `/en/search.data?q=${name.en}`,
    `/en/search.data?q=${name.en}&minPrice=900`,
    `/api/shop/products?ids=${id}`,
    `/api/shop/products?ids=${id}&minPrice=90000`,
  ]
  const tracker = unique('click')
  const texts = []
  for (const path of paths) {
    const { text } = await read(`${path}&fbclid=${tracker}`)
    expect(text, path).not.toContain(tracker)
    await untilCached([path])
    const tracked = () => read(`${path}&igsh=${unique()}&utm_source=ig`)
    await expect.poll(async () => (await tracked()).isHit, { message: path }).toBe(true)
    texts.push(text)
  }
  expect(new Set(texts).size).toBe(paths.length)
})

test('languages never mix, however each was asked for', async () => {
  const { id, name } = await createProduct()
  const asks = [
    ['es', `/products/${id}`, { 'Accept-Language': 'es-MX' }],
    ['en', `/products/${id}`, { 'Accept-Language': 'en-US' }],
    ['en', `/products/${id}`, { 'Accept-Language': 'es-MX', Cookie: 'locale=en' }],
    ['es', `/es/products/${id}`, { 'Accept-Language': 'en', Cookie: 'locale=en' }],
    ['es', `/api/shop/products/${id}`, { 'Accept-Language': 'es' }],
    ['en', `/api/shop/products/${id}`, { 'Accept-Language': 'en', Cookie: 'payload-lng=es' }],
    ['es', `/api/shop/products/${id}?locale=es`, { 'Accept-Language': 'en' }],
  ]
  await untilCached([`/products/${id}`])
  for (const [locale, path, headers] of [...asks, ...asks]) {
    const { text } = await read(path, headers)
    const shown = ['es', 'en'].filter((each) => text.includes(name[each]))
    expect(shown, `${path} ${JSON.stringify(headers)}`).toEqual([locale])
  }
})

test('nothing personal or unpublished is kept, or shapes what is', async () => {
  const [hidden, shown] = [await createProduct({ visible: false }), await createProduct()]
  const { token } = await buy(shown.variantId)
  const slug = unique('draft')
  await succeed(owner.post('/pages?draft=true', { title: slug, slug, _status: 'draft' }))
  const customer = await asNew('customer')
  await untilCached(['/es/cart'])

  const asOwnerToo = { Cookie: `payload-token=${owner.token}`, Authorization: `JWT ${owner.token}` }
  for (const path of [
    `/es/products/${hidden.id}`,
    `/api/shop/products/${hidden.id}`,
    `/es/pages/${slug}`,
    `/api/shop/pages/${slug}?draft=true`,
  ]) {
    for (const headers of [asOwnerToo, {}]) {
      expect(await read(path, headers), path).toMatchObject({ status: 404, isHit: false })
    }
  }
  const signedIn = { Cookie: `payload-token=${customer.token}` }
  for (const path of [
    '/api/shop/account',
    '/es/account',
    `/es/orders/${token}`,
    `/api/shop/orders/${token}`,
  ]) {
    await read(path, signedIn)
    const { isHit, headers, text } = await read(path)
    expect([isHit, headers.get('Cache-Control')], path).toEqual([false, 'no-store'])
    expect(text).not.toContain(customer.email)
  }
})

test('a kept page is sent compressed, and not again to a browser that has it', async () => {
  await untilCached(['/es/contact'])
  const { headers } = await read('/es/contact', { 'Accept-Encoding': 'gzip, br' })
  expect(headers.get('Content-Encoding')).toBe('br')
  const again = await read('/es/contact', { 'If-None-Match': headers.get('ETag') })
  expect([again.status, again.text]).toEqual([304, ''])
})

test('checkout reads the database, whatever the cache and the listing say', async () => {
  const { id, variantId } = await createProduct({ price: 50_000 })
  await untilCached([`/api/shop/products/${id}`], shopUrl)
  const falsified = { price: 100, 'variants.0.price': 100 }
  await mongo.db().collection('listings').updateOne({ _id: id }, { $set: falsified })
  const cart = { lines: [{ variantId, quantity: 1 }], delivery: 'pickup' }
  expect((await succeed(visitor.post('/shop/quote', cart))).total).toBe(50_000)
  expect((await buy(variantId)).total).toBe(50_000)
})

const isLastGood = ({ headers }) => headers.get('Cache-Status')?.includes('last-good')

test('without its database the shop shows its last good pages, and its pictures', async () => {
  const [{ own }, picture] = [pagesOf(await createProduct()), await createPhoto()]
  await untilCached(own)

  relay.cut()
  try {
    await expect.poll(async () => (await read('/api/health')).status, { timeout: 60_000 }).toBe(503)
    for (const path of own) {
      await vi.waitUntil(async () => isLastGood(await read(path)), { timeout: 60_000 })
      expect((await read(path)).status).toBe(200)
    }
    expect((await read(picture.url, { Cookie: `payload-token=${owner.token}` })).status).toBe(200)
  } finally {
    await relay.open()
  }
  await untilCached(own)
})

test('what changes while the database is out of reach is shown as soon as it is back', async () => {
  const product = await createProduct({ price: 61_616 })
  const { own } = pagesOf(product)
  await untilCached(own)

  relay.cut()
  await reprice(product, 62_626)
  await sleep(PROMISED_MS)
  const meanwhile = Promise.all(own.map((path) => read(path)))
  await sleep(100)
  await relay.open()
  // On a slow machine, the gap is long enough for the CMS to count as down.
  for (const answer of await meanwhile)
    if (!isLastGood(answer)) expect(answer.text).not.toContain('61616')

  await untilCached(own)
  await expectSoon(own, ({ text }) => text.includes('62626'))
  await reprice(product, 63_636)
  await expectSoon(own, ({ text }) => text.includes('63636'))
})

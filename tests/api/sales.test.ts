import { setTimeout as sleep } from 'node:timers/promises'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { secondsAway, shopUrl, succeed, unique, visitor } from '../support/api'
import { inCms } from '../support/articles'
import { createCollection, createProduct } from '../support/catalog'
import { spawnCms } from '../support/cms-server'
import { findProduct, importFile, previewFile, undoImport } from '../support/imports'
import { buyerOrder, orderBody, received, submitOrder } from '../support/orders'
import { asOwner } from '../support/people'
import { endPromotions, putOnSale, quoteOf, unitsOf } from '../support/promotions'

const owner = await asOwner()
const shop = (path) => succeed(visitor.get(`/shop${path}`))
const priceOf = async (product) => (await quoteOf([unitsOf(product)])).total
const edit = ({ id }, changes) => succeed(owner.patch(`/staff/discounts/${id}`, changes))
const until = (moment: string) => sleep(Math.max(0, Date.parse(moment) + 10 - Date.now()))

async function read(path, origin = shopUrl) {
  const response = await fetch(origin + path)
  return { text: await response.text(), isHit: /hit/.test(response.headers.get('Cache-Status')) }
}

async function createCategory() {
  const { items } = await succeed(
    owner.post('/staff/categories', { name: { es: unique('Ropa ') } }),
  )
  const [category, uncategorized] = items.slice(-2)
  // Other files count the shop's categories.
  onTestFinished(() =>
    owner.post(`/staff/categories/${category.id}/merge`, { into: uncategorized.id }),
  )
  return category
}

afterEach(endPromotions)

test('a product gets its best sale, by itself, its category, its collection or the whole shop', async () => {
  const [category, tag] = [await createCategory(), unique()]
  const [named, filed, listed, tagged, plain] = await Promise.all(
    [{}, { category: category.id }, {}, { tags: [tag] }, {}].map((fields) =>
      createProduct({ price: 1000_00, ...fields }),
    ),
  )
  const collection = await createCollection({ products: [listed.documentId], tags: [tag] })
  await putOnSale({ percent: 40, products: [named] })
  await putOnSale({ percent: 30, categories: [category.id] })
  await putOnSale({ percent: 20, collections: [collection.id] })
  await putOnSale({ percent: 10 })
  await putOnSale({ percent: 90, active: false })
  await putOnSale({ percent: 90, startsAt: secondsAway(3600) })

  const prices = await Promise.all([named, filed, listed, tagged, plain].map(priceOf))
  expect(prices).toEqual([600_00, 700_00, 800_00, 800_00, 900_00])
  expect(await priceOf(await createProduct({ price: 100_00, category: category.id }))).toBe(70_00)
  const stored = await succeed(owner.get(`/staff/products/${named.id}`))
  expect(stored.variants).toMatchObject([{ price: 1000_00, compareAtPrice: null }])

  const refused = await inCms(owner)('DELETE', `/product-collections/${collection.id}`)
  expect(JSON.stringify(refused.body)).toContain('20% off')
})

test('a sale on a category that is merged goes on in its heir', async () => {
  const [first, heir] = [await createCategory(), await createCategory()]
  const product = await createProduct({ category: first.id })
  await putOnSale({ categories: [first.id] })
  await succeed(owner.post(`/staff/categories/${first.id}/merge`, { into: heir.id }))
  expect(await priceOf(product)).toBe(400_00)
})

test('a sale whose only product is deleted doesn’t spread to the whole shop', async () => {
  const [gone, other] = [await createProduct(), await createProduct()]
  const sale = await putOnSale({ products: [gone] })
  await succeed(owner.delete(`/products/${gone.documentId}`))
  await edit(sale, { percent: 30 })
  expect(await priceOf(other)).toBe(500_00)
})

test('filters, sorts and the counter go by the sale price', async () => {
  const { id, slug } = await createCategory()
  const [dear, cheap] = await Promise.all(
    [1000_00, 700_00].map((price) => createProduct({ price, category: id })),
  )
  const found = async (query) =>
    (await shop(`/products?category=${slug}&${query}`)).items.map((item) => item.id)
  expect(await found('sort=price-low')).toEqual([cheap.id, dear.id])
  expect((await shop(`/filters?category=${slug}`)).hasSales).toBe(false)

  await putOnSale({ percent: 50, products: [dear] })

  expect(await found('sort=price-low')).toEqual([dear.id, cheap.id])
  expect(await found('sort=price-high')).toEqual([cheap.id, dear.id])
  expect(await found('maxPrice=60000')).toEqual([dear.id])
  expect(await found('minPrice=80000')).toEqual([])
  expect(await found('onSale=true')).toEqual([dear.id])
  expect((await shop(`/filters?category=${slug}`)).hasSales).toBe(true)
  expect((await succeed(owner.get(`/staff/sales/products?id=${dear.id}`))).items).toMatchObject([
    { price: 500_00, compareAtPrice: 1000_00, variants: [{ price: 500_00 }] },
  ])
})

test('the clock alone starts and ends a sale on every cached page, and in the feed', async () => {
  const product = await createProduct({ price: 917_30, featured: true })
  const paths = [
    ...[`/en/products/${product.id}`, '/en', '/en/products', `/en/search?q=${product.name.en}`],
    ...[`/api/shop/products/${product.id}?locale=en`, '/api/shop/products?locale=en'],
  ]
  const all = [...paths, '/en/feed.xml']
  const showing = async () => {
    const answers = await Promise.all(all.map((path) => read(path)))
    return all.filter((_, index) => /733\.?84/.test(answers[index].text))
  }
  const untilCached = () =>
    vi.waitUntil(
      async () => (await Promise.all(paths.map((path) => read(path)))).every(({ isHit }) => isHit),
      { timeout: 30_000 },
    )
  await showing()

  // A slow machine may get to each moment late, and then proves less, but doesn't fail.
  const sale = await putOnSale({ products: [product], startsAt: secondsAway(4) })
  await untilCached()
  const early = await showing()
  if (Date.now() < Date.parse(sale.startsAt)) expect(early).toEqual([])
  await until(sale.startsAt)
  expect(await showing()).toEqual(all)

  const { endsAt } = await edit(sale, { endsAt: secondsAway(4) })
  await untilCached()
  await until(endsAt)
  expect(await showing()).toEqual([])
})

test('structured data and the feed give both prices and the sale’s dates', async () => {
  const product = await createProduct({ price: 890_00 })
  const dates = { startsAt: '2020-11-13T06:00:00.000Z', endsAt: '2090-11-17T05:59:59.999Z' }
  await putOnSale({ products: [product], ...dates })

  const { text: page } = await read(`/en/products/${product.id}`)
  expect(page).toContain(
    `"price":"712.00","priceCurrency":"MXN","priceValidUntil":"${dates.endsAt}"`,
  )
  expect(page).toContain('StrikethroughPrice","price":"890.00"')
  const { text: feed } = await read('/en/feed.xml')
  expect(feed.split('\n').find((line) => line.includes(product.variantId))).toContain(
    '<g:price>890.00 MXN</g:price><g:sale_price>712.00 MXN</g:sale_price>' +
      '<g:sale_price_effective_date>2020-11-13T06:00:00Z/2090-11-17T05:59:59Z<',
  )
})

test('a server that was off at a start and an end has the right prices as soon as it answers', async () => {
  const [started, ended] = [await createProduct(), await createProduct()]
  const moment = secondsAway(1)
  await putOnSale({ products: [started], startsAt: moment })
  await putOnSale({ products: [ended], endsAt: moment })
  await until(moment)

  const cms = await spawnCms({})
  onTestFinished(cms.kill)
  const priceAt = async ({ id }) =>
    JSON.parse((await read(`/api/shop/products/${id}`, cms.url)).text).variants[0].price
  const first = await vi.waitFor(() => priceAt(started), { timeout: 60_000 })
  expect([first, await priceAt(ended)]).toEqual([400_00, 500_00])
})

test('a buyer caught by the end is told the new total, and an earlier order keeps its price', async () => {
  const product = await createProduct({ price: 890_00 })
  const sale = await putOnSale({ products: [product] })
  const earlier = await received([unitsOf(product, 2)])
  const body = await orderBody([unitsOf(product)])

  await until((await edit(sale, { endsAt: secondsAway(0.3) })).endsAt)

  expect((await submitOrder(body)).body.error).toMatchObject({
    code: 'price_changed',
    total: 890_00,
  })
  expect((await buyerOrder(earlier)).lines).toMatchObject([
    { unitPrice: 712_00, listPrice: 890_00 },
  ])
  const { results } = await succeed(owner.get(`/staff/discounts/${sale.id}`))
  expect(results).toEqual({ orders: 1, units: 2, sales: 1424_00, given: 356_00 })
})

describe('a WooCommerce file’s dated sale', () => {
  const fileOf = (sku, small, medium) =>
    [
      'Type,SKU,Name,Parent,Attribute 1 name,Attribute 1 value(s),Regular price,Sale price,Date sale price starts,Date sale price ends',
      `variable,${sku},Blusa ${sku},,Size,"S, M",,,,`,
      `variation,${sku}-s,,${sku},Size,S,890,${small}`,
      `variation,${sku}-m,,${sku},Size,M,890,${medium}`,
    ].join('\n')
  const [RUNNING, LATER, NONE] = ['699,,2090-01-31', '712,2089-11-13,2089-11-16', ',,']

  async function stateOf(sku) {
    const product = await findProduct(sku)
    const { docs } = await succeed(
      owner.get(`/discounts?where[products][in]=${product.documentId}`),
    )
    return {
      stored: product.variants.map(({ price }) => price),
      shown: (await shop(`/products/${product.id}`)).variants.map(({ price }) => price),
      ends: docs.map(({ endsAt }) => endsAt).toSorted(),
    }
  }

  test('becomes a sale of its own variants, which a later file changes and an undo restores', async () => {
    const sku = unique('woo')
    const file = fileOf(sku, RUNNING, LATER)
    expect((await previewFile(file)).totals.timedSales).toBe(1)
    await undoImport(await importFile(file))
    expect((await succeed(owner.get('/discounts?where[imported][equals]=true'))).docs).toEqual([])
    await importFile(file)
    const imported = await stateOf(sku)
    expect(imported).toEqual({
      stored: [890_00, 890_00],
      shown: [699_00, 890_00],
      ends: ['2089-11-17T05:59:59.999Z', '2090-02-01T05:59:59.999Z'],
    })
    expect((await previewFile(file, 'locale=en')).totals).toMatchObject({ update: 0 })

    const second = await importFile(fileOf(sku, NONE, RUNNING))
    expect(await stateOf(sku)).toMatchObject({
      shown: [890_00, 699_00],
      ends: imported.ends.slice(1),
    })

    await undoImport(second)
    expect(await stateOf(sku)).toEqual(imported)
  })
})

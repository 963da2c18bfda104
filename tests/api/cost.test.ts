import { afterAll, describe, expect, test } from 'vitest'
import { shopUrl, succeed, unique, visitor } from '../support/api'
import { createArticle, deleteArticles, productCard, richText } from '../support/articles'
import { createProduct } from '../support/catalog'
import { asNew, asOwner } from '../support/people'

const COST = 73_914_682
const SIGN_OF_COST = /73914682|739,?146\.82|"cost"/
const owner = await asOwner()
const staff = await asNew('staff')
const team = { editor: await asNew('editor'), translator: await asNew('translator') }
const outsiders = { visitor, customer: await asNew('customer'), ...team }

const createCosted = () =>
  createProduct({ featured: true, variants: [{ price: 50_000, cost: COST, stock: { count: 5 } }] })
const stored = ({ id }) => succeed(owner.get(`/staff/products/${id}`))
const costOf = async (product) => (await stored(product)).variants[0].cost
const setCost = ({ id, variantId }, cost) =>
  succeed(owner.patch(`/staff/products/${id}`, { variants: [{ id: variantId, cost }] }))
const versionsOf = ({ documentId }) => `/products/versions?where[parent][equals]=${documentId}`
const latestVersion = async (product) => (await succeed(owner.get(versionsOf(product)))).docs[0]

const product = await createCosted()
const { documentId: id } = product
const version = await latestVersion(product)
const post = await createArticle('posts', {
  title: unique(),
  body: richText(productCard(id)),
  _status: 'published',
})

afterAll(async () => {
  await deleteArticles()
  await succeed(owner.patch(`/staff/products/${product.id}`, { featured: false }))
})

const PRODUCT_READS = [
  `/products/${id}`,
  `/products/${id}?locale=all&draft=true&showHiddenFields=true&overrideAccess=true`,
  `/products/${id}?select[variants][cost]=true`,
  `/products/${id}?select[variants][price]=false`,
  `/products?where[id][equals]=${id}&select[variants]=true`,
  `/posts/${post.id}?depth=3`,
  `/posts/${post.id}?depth=3&populate[products][variants][cost]=true`,
]
const STAFF_READS = [
  versionsOf(product),
  `${versionsOf(product)}&select[version][variants][cost]=true`,
  `/products/versions/${version.id}`,
  `/products/versions/${version.id}?select[version]=true`,
  `/stock-levels?where[product][equals]=${id}&depth=2`,
  `/stock-movements?where[product][equals]=${id}&depth=2`,
  `/staff/products/${product.id}`,
  '/staff/product-export',
]
const GRAPHQL_READS = [
  `{ Product(id: "${id}") { variants { paid: cost } } }`,
  `{ Products(where: { id: { equals: "${id}" } }) { docs { variants { paid: cost } } } }`,
  `{ versionProduct(id: "${version.id}") { version { variants { paid: cost } } } }`,
  `{ Post(id: "${post.id}") { body(depth: 2) } }`,
]
const FILTERS = [
  '/products?where[variants.cost][greater_than]=1',
  '/products?where[variants__cost][exists]=true',
  '/products?where[or][0][and][0][variants.cost][less_than]=1',
  '/products?where[OR][0][variants.cost][less_than]=1',
  '/products/count?where[variants.cost][greater_than]=1',
  '/products?sort=variants.cost',
  '/products?sort=name,-variants__cost',
  '/products/versions?where[version.variants.cost][greater_than]=1',
  '/products/versions?where[parent.variants.cost][greater_than]=1',
  '/products/versions?sort=-version.variants.cost',
  '/stock-levels?where[product.variants.cost][greater_than]=1',
  '/reviews?where[product.variants.cost][greater_than]=1',
  '/stock-levels?sort=product.variants.cost',
]
/** Each would compare rows or versions whole, or reach the cost by a path that Payload can't check. */
const ROUNDABOUT = [
  '/products?sort=variants',
  '/products?sort=variants.0',
  '/products?sort=variants.0.cost',
  '/products?sort=images.variants.cost',
  '/products?where[variants.0.cost][greater_than]=1',
  '/products?where[variants][equals][cost]=1',
  '/products/versions?sort=version',
  '/products/versions?sort=-version.version',
  '/products/versions?sort=version.variants',
  '/products/versions?sort=version.version.variants.cost',
  '/products/versions?sort=parent.variants',
  '/products/versions?where[version][equals][number]=1',
  '/products/versions?where[or][0][version][not_equals][number]=1',
  '/products/versions?where[version.variants][equals][cost]=1',
  '/stock-levels?sort=product.variants',
  '/reviews?sort=product.variants',
]

const textOf = async (answer) => JSON.stringify((await answer).body)

test('staff read the cost, and filter and sort by it', async () => {
  for (const path of [...PRODUCT_READS, ...STAFF_READS])
    expect.soft(await textOf(staff.get(path)), path).toMatch(SIGN_OF_COST)
  for (const query of GRAPHQL_READS)
    expect.soft(JSON.stringify(await staff.graphql(query)), query).toMatch(SIGN_OF_COST)
  for (const path of FILTERS) expect.soft((await staff.get(path)).status, path).toBe(200)
})

describe.each(Object.entries(outsiders))('as %s, one', (_, person) => {
  test('finds the cost in no answer', async () => {
    const { en } = product.name
    const others = [
      `/products/${id}?select[variants.cost]=true`,
      `/products/versions/${version.id}?select[version.variants.cost]=true`,
      `/shop/products/${product.id}`,
      `/shop/products?ids=${product.id}`,
      `/shop/products?q=${en}`,
      `/shop/posts/${post.slug}`,
      ...['home', 'feed', 'sitemap', 'filters', 'site'].map((route) => `/shop/${route}`),
      `/staff/sales/products?q=${en}`,
      `/translations?target=en&kind=products&search=${en}`,
    ]
    for (const path of [...PRODUCT_READS, ...STAFF_READS, ...others])
      expect.soft(await textOf(person.get(path)), path).not.toMatch(SIGN_OF_COST)
    for (const query of GRAPHQL_READS)
      expect.soft(JSON.stringify(await person.graphql(query)), query).not.toMatch(SIGN_OF_COST)

    const lines = [{ variantId: product.variantId, quantity: 1 }]
    const quote = await succeed(person.post('/shop/quote', { lines, delivery: 'standard' }))
    expect(JSON.stringify(quote)).not.toMatch(SIGN_OF_COST)
  })

  test('can neither filter nor sort by it', async () => {
    for (const path of [...FILTERS, ...ROUNDABOUT])
      expect.soft([400, 403], path).toContain((await person.get(path)).status)
    for (const query of [
      'where[variants.cost][equals]=1',
      `where[id][equals]=${id}&sort=variants.cost`,
    ])
      expect
        .soft([400, 403], query)
        .toContain((await person.patch(`/products?${query}`, {})).status)

    for (const query of [
      'Products(where: { variants__cost: { greater_than: 1 } })',
      'Products(where: { OR: [{ variants__cost: { greater_than: 1 } }] })',
      'countProducts(where: { variants__cost: { greater_than: 1 } })',
      'Products(sort: "variants.cost")',
      'Products(sort: "variants")',
      'versionsProducts(where: { version__variants__cost: { greater_than: 1 } })',
      'versionsProducts(sort: "version")',
    ]) {
      const { errors } = await person.graphql(`{ ${query} { totalDocs } }`)
      expect.soft(['QueryError', 'Forbidden'], query).toContain(errors?.[0].extensions.name)
    }
  })
})

test('no page or feed of the shop has the cost', async () => {
  for (const path of [
    `/es/products/${product.id}`,
    '/es',
    `/es/blog/${post.slug}`,
    '/es/feed.xml',
  ]) {
    const response = await fetch(shopUrl + path)
    expect(response.status, path).toBe(200)
    expect(await response.text(), path).not.toMatch(SIGN_OF_COST)
  }
})

describe.each(Object.entries(team))('the %s’s save', (_, person) => {
  const createHidden = () => createProduct({ variants: [{ price: 50_000, cost: COST }] })

  test('keeps the cost, and answers a right guess as it does a wrong one', async () => {
    const own = await createHidden()
    const path = `/products/${own.documentId}?locale=en&depth=0`
    const [row] = (await succeed(person.get(path))).variants
    for (const cost of [undefined, COST, 1, null, -1, 'x']) {
      for (const variant of [
        { ...row, cost },
        { price: row.price, cost },
      ]) {
        const saved = await succeed(person.patch(path, { name: 'Reworded', variants: [variant] }))
        expect(JSON.stringify(saved)).not.toMatch(SIGN_OF_COST)
      }
    }
    const variants = [{ ...row, cost: 1 }]
    await succeed(person.patch(`/products?where[id][equals]=${own.documentId}`, { variants }))
    const { data } = await person.graphql(
      `mutation { updateProduct(id: "${own.documentId}", data: { variants: [{ id: "${row.id}", price: ${row.price}, cost: 1 }] }) { variants { cost } } }`,
    )
    expect(data.updateProduct.variants).toEqual([{ cost: null }])
    expect(await stored(own)).toMatchObject({
      name: { en: 'Reworded' },
      variants: [{ cost: COST }],
    })
  })

  test('sets no cost where there was none, and no weight', async () => {
    const own = await createProduct()
    const save = (values) =>
      person.patch(`/products/${own.documentId}`, { variants: [{ id: own.variantId, ...values }] })
    await succeed(save({ cost: 1 }))
    expect((await save({ weight: 1 })).status).toBe(403)
    expect((await stored(own)).version).toBe(own.version)
  })

  test('of an old version is still refused where the price differs', async () => {
    const own = await createHidden()
    const old = await latestVersion(own)
    await succeed(owner.patch('/staff/products', { ids: [own.id], price: 100 }))
    expect((await person.post(`/products/versions/${old.id}`)).status).toBe(403)
  })

  test('at the desk keeps the cost', async () => {
    const own = await createHidden()
    const id = `products:${own.documentId}:name`
    const { sourceHash, targetHash } = await succeed(
      person.get(`/translations/unit?target=en&id=${id}`),
    )
    const edits = [{ id, sourceHash, targetHash, value: 'At the desk' }]
    await succeed(person.post('/translations', { target: 'en', edits }))
    expect(await stored(own)).toMatchObject({
      name: { en: 'At the desk' },
      variants: [{ cost: COST }],
    })
  })

  test('of an old version leaves the weight and barcode that were filled in since', async () => {
    const own = await createHidden()
    const old = await latestVersion(own)
    const filled = { weight: 321, barcode: '0012' }
    const changes = { name: { es: 'Otro nombre' }, variants: [{ id: own.variantId, ...filled }] }
    await succeed(owner.patch(`/staff/products/${own.id}`, changes))

    await succeed(person.post(`/products/versions/${old.id}`))
    expect(await stored(own)).toMatchObject({ name: own.name, variants: [filled] })
  })

  test.each([COST, 1, null])(
    'of an old version restores its words, and leaves a cost of %s',
    async (cost) => {
      const own = await createHidden()
      const old = await latestVersion(own)
      await succeed(owner.patch(`/staff/products/${own.id}`, { name: { es: 'Otro nombre' } }))
      await setCost(own, cost)

      const restored = await succeed(person.post(`/products/versions/${old.id}`))
      expect(JSON.stringify(restored)).not.toMatch(SIGN_OF_COST)
      expect(await stored(own)).toMatchObject({ name: own.name, variants: [{ cost }] })

      const { errors } = await person.graphql(
        `mutation { restoreVersionProduct(id: "${old.id}") { id } }`,
      )
      expect([errors, await costOf(own)]).toEqual([undefined, cost])
    },
  )
})

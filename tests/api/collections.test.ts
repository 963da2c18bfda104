import { describe, expect, onTestFinished, test } from 'vitest'
import { shopUrl, succeed, unique, visitor } from '../support/api'
import { inCms } from '../support/articles'
import { createCollection, createPhoto, createProduct, optionIds } from '../support/catalog'
import { asNew, asOwner } from '../support/people'
import { database } from '../support/stored-products'

const owner = await asOwner()
const REST = '/product-collections'
const STAFF = '/staff/collections'

async function collect(fields = {}) {
  const doc = await createCollection(fields)
  onTestFinished(() => owner.delete(`${REST}/${doc.id}`))
  return doc
}

async function createCategory(fields = {}) {
  return (await succeed(owner.post('/categories', { name: unique('Rubro '), ...fields }))).doc
}

async function createProducts(...all) {
  const products = []
  for (const fields of all) products.push(await createProduct(fields))
  return products
}

const numbers = (products) => products.map(({ id }) => id)
const documents = (products) => products.map(({ documentId }) => documentId)
const listed = async (slug, query = '') =>
  numbers((await succeed(visitor.get(`/shop/products?collection=${slug}&${query}`))).items)
const opened = ({ id }) => succeed(owner.get(`${STAFF}/${id}`))
const page = (path) => fetch(shopUrl + path, { redirect: 'manual' })
const problemsOf = ({ body }) => body.errors[0].data.errors

describe('its products', () => {
  test('are those chosen by hand, in their order, and then those with any of its tags', async () => {
    const tag = unique('Mamá ')
    const [a, b, tagged, both, hidden] = await createProducts(
      { price: 100 },
      { price: 300 },
      { price: 200, tags: [tag.replace('Mamá', 'MAMA')] },
      { price: 400, tags: [tag] },
      { visible: false, tags: [tag] },
      { tags: [`${tag} no`] },
    )
    const chosen = documents([b, hidden, both, a, b])
    const { slug, products } = await collect({ products: chosen, tags: [unique(), tag] })

    expect(products).toEqual(documents([b, hidden, both, a]))
    expect(await listed(slug)).toEqual(numbers([b, both, a, tagged]))
    expect(await listed(slug, 'limit=3&page=2')).toEqual([tagged.id])
    expect(await listed(slug, 'sort=price-low&maxPrice=300')).toEqual(numbers([a, tagged, b]))
    expect(await listed(slug, `q=${a.name.en}`)).toEqual([a.id])
    expect(await listed(unique())).toEqual([])
  })

  test('decide the filters’ choices', async () => {
    const [size, category] = [await optionIds('size'), await createCategory()]
    const variants = [{ price: 12_345, optionValues: [size.values.s] }]
    const product = await createProduct({ category: category.id, options: [size.id], variants })
    const { slug } = await collect({ products: [product.documentId] })

    expect(await succeed(visitor.get(`/shop/filters?collection=${slug}`))).toMatchObject({
      categories: [{ slug: category.slug, count: 1 }],
      sizes: [{ key: 's' }],
      colors: [],
      priceCeiling: 20_000,
    })
  })

  test('lose one that is deleted, which holds up no later save', async () => {
    const [kept, gone] = await createProducts({}, {})
    const collection = await collect({ products: documents([gone, kept]) })
    await succeed(owner.delete(`/products/${gone.documentId}`))

    expect((await succeed(owner.get(`${REST}/${collection.id}`))).products).toEqual([
      kept.documentId,
    ])
    const products = numbers([kept, gone])
    const saved = await succeed(owner.patch(`${STAFF}/${collection.id}`, { products }))
    expect(numbers(saved.products)).toEqual([kept.id])
  })

  test.each([[[7]], [['7']], [['a'.repeat(24)]], [[{}]], [[null]], ['x']])(
    'can’t be %j',
    async (products) => {
      const answer = await owner.post(REST, { name: unique(), products })
      expect(answer.status).toBe(400)
      expect(problemsOf(answer)).toMatchObject([{ path: 'products' }])
    },
  )

  test('are added and taken out many at a time, but a tag keeps its own', async () => {
    const tag = unique()
    const [a, b, c] = await createProducts({}, {}, { tags: [tag] })
    const { id, slug } = await collect({ products: [b.documentId], tags: [tag] })
    const send = (action, products) =>
      succeed(owner.post(`${STAFF}/${id}/products`, { action, ids: numbers(products) }))

    await send('add', [c, b, a, { id: -1 }])
    expect(await listed(slug)).toEqual(numbers([b, c, a]))
    expect(await send('remove', [b, c])).toEqual({ count: 2, keptByTag: 1 })
    expect(await listed(slug)).toEqual(numbers([a, c]))
  })
})

test('shoppers see only collections with a visible product, and never a tag', async () => {
  const tag = unique('proveedor')
  const [, hidden] = await createProducts({ tags: [tag] }, { visible: false })
  const shown = await collect({ tags: [tag] })
  const empty = await collect({ products: [hidden.documentId] })

  const { items } = await succeed(visitor.get('/shop/collections'))
  expect(items).toContainEqual({ slug: shown.slug, name: shown.name, picture: null, count: 1 })
  expect(items.map(({ slug }) => slug)).not.toContain(empty.slug)

  const paths = [`${REST}/${shown.id}`, `/shop/collections/${shown.slug}`]
  for (const path of [...paths, `${REST}/${empty.id}?depth=2`])
    expect(JSON.stringify(await succeed(visitor.get(path)))).not.toMatch(/proveedor|Prueba/)
  expect(await (await page(`/collections/${shown.slug}`)).text()).not.toContain(tag)
  expect((await visitor.get(`${REST}?where[tags][in]=${tag}`)).status).toBe(400)
})

describe('its address', () => {
  test('comes from its name, outlasts a rename, and leaves a redirect when changed', async () => {
    const word = unique()
    const product = await createProduct()
    const { id, slug } = await collect({ name: `Día ${word}`, products: [product.documentId] })
    expect(slug).toBe(`dia-${word}`)
    expect((await collect({ name: `Día ${word}` })).slug).toBe(`${slug}-2`)
    const change = async (fields) => (await succeed(owner.patch(`${REST}/${id}`, fields))).doc.slug

    expect(await change({ name: 'Otra' })).toBe(slug)
    await change({ slug: unique() })
    expect(await change({ slug: `Niñas ${word}` })).toBe(`ninas-${word}`)
    const moved = await page(`/en/collections/${slug}?sort=rating&utm_source=ig`)
    expect([moved.status, moved.headers.get('Location')]).toEqual([
      301,
      `/en/collections/ninas-${word}?sort=rating&utm_source=ig`,
    ])
    expect(await listed(slug)).toEqual([product.id])

    await change({ slug })
    expect((await page(`/en/collections/${slug}`)).status).toBe(200)
  })

  test('is never a category’s, whichever comes first', async () => {
    const [category, collection] = [await createCategory(), await collect()]
    const inEnglish = { 'Accept-Language': 'en' }
    for (const [slug, message] of [
      [category.slug, /category/],
      [collection.slug, /collection/],
      ['¿?', /letters/],
    ])
      expect(problemsOf(await owner.post(REST, { name: 'x', slug }, inEnglish))).toMatchObject([
        { path: 'slug', message: expect.stringMatching(message) },
      ])
    expect((await collect({ name: category.name })).slug).toBe(`${category.slug}-2`)

    const twin = await owner.post('/categories', { name: collection.name })
    expect(problemsOf(twin)).toMatchObject([{ path: 'slug' }])
    const name = { es: collection.name }
    const { items } = await succeed(owner.post('/staff/categories', { name }))
    expect(items.find((each) => each.name.es === name.es).slug).toBe(`${collection.slug}-2`)
  })

  test('may be a category’s slug, whose own page stays the canonical one', async () => {
    const { id, slug } = await createCategory()
    const product = await createProduct({ category: id })
    expect(await listed(slug)).toEqual([product.id])

    const html = await (await page(`/en/collections/${slug}`)).text()
    expect(html).toContain(product.name.en)
    expect(html).toContain(`rel="canonical" href="${shopUrl}/en/products?category=${slug}"`)
  })

  test('leads from an old shop’s built-in collections, types and imported tags', async () => {
    const [word, own] = [unique(), unique()]
    const category = await createCategory({ name: `${word} faldas`, slug: unique() })
    const imported = await createProduct({ category: category.id, tags: [`Verano ${word}`] })
    await database
      .collection('listings')
      .updateOne({ _id: imported.id }, { $set: { imported: true } })
    await createProduct({ tags: [own] })
    const leads = async (slug) => (await page(`/es/collections/${slug}`)).headers.get('Location')

    expect(await leads('all')).toBe('/es/products')
    expect(await leads('frontpage')).toMatch(/^\/es\/?$/)
    for (const type of ['faldas', 'falda'])
      expect(await leads(`${word}-${type}`)).toBe(`/es/collections/${category.slug}`)
    expect(await leads(`verano-${word}`)).toBe(`/es/search?q=verano+${word}`)
    expect((await page(`/es/collections/${own}`)).status).toBe(404)
  })
})

describe('the staff’s form', () => {
  test('saves both languages once, and the page shows them', async () => {
    const [product, photo] = [await createProduct(), await createPhoto()]
    const body = {
      name: { es: unique('Boda '), en: unique('Wedding ') },
      description: { es: 'Para el <b>gran</b> día' },
      searchTitle: { en: 'Wedding gifts' },
      image: photo.id,
      products: [product.id],
    }
    const key = { 'Idempotency-Key': unique() }
    const saved = await succeed(owner.post(STAFF, body, key))
    onTestFinished(() => owner.delete(`${REST}/${saved.id}`))
    expect((await succeed(owner.post(STAFF, body, key))).id).toBe(saved.id)
    expect(saved).toMatchObject({
      ...body,
      image: { id: photo.id },
      products: [{ id: product.id }],
    })

    const html = await (await page(`/en/collections/${saved.slug}`)).text()
    for (const text of [body.name.en, '&lt;b&gt;gran', '<title>Wedding gifts', photo.filename])
      expect(html).toContain(text)
    const refused = await inCms(owner)('DELETE', `/media/${photo.id}`)
    expect(refused.body.errors[0].message).toContain(body.name.en)
  })

  test('is refused once someone else has changed the collection', async () => {
    const [collection, product] = [await collect(), await createProduct()]
    const path = `${STAFF}/${collection.id}`
    const { version } = await opened(collection)
    await succeed(owner.post(`${path}/products`, { action: 'add', ids: [product.id] }))

    const { body } = await owner.patch(path, { version, products: [] })
    expect(body.error.code).toBe('edited_meanwhile')
    const latest = await opened(collection)
    const saved = await succeed(owner.patch(path, { version: latest.version, tags: ['a'] }))
    expect(saved).toMatchObject({ slug: collection.slug, products: [{ id: product.id }] })
  })

  test('names the field that is wrong', async () => {
    const name = { en: 'x' }
    const fieldsOf = async (body) => Object.keys((await owner.post(STAFF, body)).body.error.fields)
    expect(await fieldsOf({ name: { es: ' ' } })).toEqual(['name.es'])
    expect(await fieldsOf({ name, image: 'a'.repeat(24) })).toEqual(['image'])
    expect(await fieldsOf({ name, slug: 'uncategorized' })).toEqual(['slug'])
    expect((await owner.get(`${STAFF}/nothing`)).status).toBe(404)
  })
})

test('a translator changes its words and nothing else', async () => {
  const [translator, product, tags] = [await asNew('translator'), await createProduct(), [unique()]]
  const collection = await collect({ products: [product.documentId], tags })
  const path = `${REST}/${collection.id}?locale=en`
  await succeed(translator.patch(path, { name: 'Mothers' }))

  for (const change of [{ products: [] }, { slug: unique() }, { tags: [] }])
    expect((await translator.patch(path, change)).status).toBe(403)
  expect(await opened(collection)).toMatchObject({
    name: { en: 'Mothers' },
    products: [{ id: product.id }],
    slug: collection.slug,
    tags,
  })
})

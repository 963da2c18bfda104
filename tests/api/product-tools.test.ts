import { once } from 'node:events'
import { createServer } from 'node:http'
import { describe, expect, onTestFinished, test } from 'vitest'
import { succeed, unique } from '../support/api'
import { createPhoto, createProduct, optionIds } from '../support/catalog'
import { act, buy, staffOrder } from '../support/orders'
import { asOwner } from '../support/people'
import { database } from '../support/stored-products'

const owner = await asOwner()
const size = await optionIds('size')
const storedAs = ({ id }) => succeed(owner.get(`/staff/products/${id}`))
const edit = ({ id, version }, changes) =>
  owner.patch(`/staff/products/${id}`, { version, ...changes })
const sized = (key, count, fields = {}) => ({
  price: 40_000,
  optionValues: [size.values[key]],
  stock: { count },
  ...fields,
})

describe('two people editing', () => {
  test('an old form cannot drop a variant that someone else added', async () => {
    const product = await createProduct({ options: [size.id], variants: [sized('s', 1)] })
    const first = { id: product.variantId }
    await succeed(edit(product, { variants: [first, sized('m', 2)] }))
    const { status, body } = await edit(product, { variants: [{ ...first, price: 100 }] })

    expect([status, body.error.code]).toEqual([409, 'edited_meanwhile'])
    expect((await storedAs(product)).variants).toMatchObject([{ price: 40_000 }, { stock: 2 }])
  })

  test('of two saves at once, one wins', async () => {
    const product = await createProduct()
    const answers = await Promise.all(['A', 'B'].map((es) => edit(product, { name: { es } })))
    expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 409])
  })

  test('neither a sale nor a count is a conflict', async () => {
    const product = await createProduct({ stock: 5 })
    await buy(product.variantId)
    const variants = [{ id: product.variantId, stock: { count: 9, seen: 4 } }]
    await succeed(edit(product, { variants }))
    expect((await edit(product, { featured: true })).status).toBe(200)
  })
})

test('the history says who, why and which order, latest first', async () => {
  const product = await createProduct({ stock: 5 })
  await buy(product.variantId, 2)
  const damage = { delta: -1, reason: 'damaged', note: 'Manchada' }
  await succeed(owner.post(`/staff/stock/${product.variantId}`, damage))
  const { variants, history } = await succeed(owner.get(`/staff/products/${product.id}/stock`))

  expect(variants).toEqual([{ id: product.variantId, name: '', stock: 2 }])
  expect(history.items).toMatchObject([
    { ...damage, quantityAfter: 2, person: expect.any(String), order: null },
    { delta: -2, reason: 'sale', person: null, order: expect.any(Number) },
    { delta: 5, reason: 'opening' },
  ])
})

test.each([
  ['/admin', ({ id }) => succeed(owner.post(`/staff/products/${id}/duplicate`))],
  [
    '/cms',
    async ({ documentId }) => {
      const { doc } = await succeed(owner.post(`/products/${documentId}/duplicate?locale=en`))
      return storedAs({ id: doc.number })
    },
  ],
])('a copy in %s is hidden, with the photos and prices but no units or codes', async (_, copy) => {
  const images = [{ image: (await createPhoto()).id }]
  const variants = [sized('s', 3, { sku: unique(), barcode: unique() }), sized('m', null)]
  const product = await createProduct({ images, options: [size.id], variants, featured: true })

  expect(await copy(product)).toMatchObject({
    name: { es: `${product.name.es} (copia)`, en: `${product.name.en} (copy)` },
    images,
    variants: [
      { price: 40_000, sku: null, barcode: null, stock: 0 },
      { optionValues: [size.values.m], stock: null },
    ],
    visible: false,
    featured: false,
  })
  expect((await storedAs(product)).variants).toEqual(product.variants)
})

test('the list names the category that it is filtered by, even an empty one', async () => {
  const { doc } = await succeed(owner.post('/categories', { name: unique('Vacía ') }))
  onTestFinished(() => owner.delete(`/categories/${doc.id}`))
  const { total, categories } = await succeed(owner.get(`/staff/products?category=${doc.slug}`))

  expect(total).toBe(0)
  expect(categories).toContainEqual(expect.objectContaining({ slug: doc.slug, name: doc.name }))
})

test('an order stays whole when its product is deleted, and can still be cancelled', async () => {
  const product = await createProduct()
  const order = await buy(product.variantId, 2)
  const before = await staffOrder(order)
  await succeed(owner.delete(`/products/${product.documentId}`))

  expect(await staffOrder(order)).toEqual(before)
  await succeed(act(order, 'cancel'))
})

describe('a bulk change', () => {
  test('reaches every variant of every product', async () => {
    const variants = [sized('s', 1, { price: 9_999 }), sized('m', 1, { price: 0 })]
    const products = [await createProduct(), await createProduct({ options: [size.id], variants })]
    const [{ id: category }] = (await succeed(owner.get('/categories?sort=sortOrder'))).docs
    const flags = { visible: false, featured: true, category }
    const ids = [...products, products[0]].map(({ id }) => id)
    await succeed(owner.patch('/staff/products', { ids, percent: -12.5, ...flags }))

    expect(await Promise.all(products.map(storedAs))).toMatchObject([
      { ...flags, variants: [{ price: 43_750, stock: 5 }] },
      { ...flags, variants: [{ price: 8_749 }, { price: 0 }] },
    ])
  })

  test('adds and removes tags, and leaves the rest of each product as it was', async () => {
    const tag = unique('Otoño ')
    const products = [await createProduct({ tags: ['Boda', 'lino'] }), await createProduct()]
    const ids = products.map(({ id }) => id)
    await succeed(owner.patch('/staff/products', { ids, addTags: [tag], removeTags: ['BODA'] }))

    const [first, second] = await Promise.all(products.map(storedAs))
    expect([first.tags, second.tags]).toEqual([['lino', tag], [tag]])
    const { name, slug, category, variants } = products[0]
    expect(first).toMatchObject({ name, slug, category, variants })
    const found = await succeed(owner.get(`/staff/product-ids?tags=${tag}&sort=id&limit=1`))
    expect(found).toEqual({ ids })
  })

  test('names a category that is gone, and a product with no room for a tag', async () => {
    const tags = Array.from({ length: 250 }, (_, index) => `etiqueta${index}`)
    const ids = [(await createProduct()).id, (await createProduct({ tags, visible: false })).id]
    const fieldsOf = async (change) =>
      Object.keys((await owner.patch('/staff/products', { ids, ...change })).body.error.fields)

    expect(await fieldsOf({ category: 'a'.repeat(24) })).toEqual(['category'])
    expect(await fieldsOf({ addTags: ['otra'] })).toEqual(['ids.1'])
  })

  test('changes none when one is refused, and names it', async () => {
    const [first, cheap] = [await createProduct(), await createProduct({ price: 1 })]
    for (const second of [cheap.id, -1]) {
      const change = { ids: [first.id, second], percent: -90 }
      const { body } = await owner.patch('/staff/products', change)
      expect(Object.keys(body.error.fields)).toEqual(['ids.1'])
    }
    expect((await storedAs(first)).variants).toEqual(first.variants)
  })
})

test('the table filters by status, sorts and pages', async () => {
  const made = unique('tabla')
  const { doc } = await succeed(owner.post('/categories', { name: made, department: 'other' }))
  const ids = []
  for (const [index, counts] of [[11], [0], [10], [0, null]].entries()) {
    const variants = counts.map((count, row) =>
      sized(['s', 'm'][row], count, { price: 900 - index }),
    )
    const fields = { name: { es: 'CÁDB'[index] }, category: doc.id, visible: false }
    ids.push((await createProduct({ ...fields, options: [size.id], variants })).id)
  }
  const listed = async (query) => {
    const { items } = await succeed(owner.get(`/staff/products?category=${doc.slug}&${query}`))
    return items.map(({ id }) => ids.indexOf(id))
  }

  expect(await listed('status=in-stock')).toEqual([3, 0])
  expect(await listed('status=low-stock')).toEqual([2])
  expect(await listed('status=out-of-stock')).toEqual([1])
  expect(await listed('sort=name')).toEqual([1, 3, 0, 2])
  expect(await listed('sort=-stock')).toEqual([0, 2, 3, 1])
  expect(await listed('sort=price&limit=3&page=2')).toEqual([0])

  for (const page of [1, 2, 3]) {
    const path = `/staff/products?category=${doc.slug}&limit=3&page=${page}`
    expect(await succeed(owner.get(path))).toMatchObject({
      total: 4,
      pages: 2,
      categories: expect.arrayContaining([expect.objectContaining({ name: made })]),
    })
  }
})

test('a photo is not fetched from this machine', async () => {
  let asked = 0
  const server = createServer((_, response) => response.end(String(++asked))).listen(0, '127.0.0.1')
  onTestFinished(() => void server.close())
  await once(server, 'listening')
  const url = `http://127.0.0.1:${server.address().port}/photo.jpg`
  const { body } = await owner.post('/staff/photos?locale=en', { url })

  expect(body.error.fields.url).toMatch(/private network/)
  expect(asked).toBe(0)
})

test('listings that have drifted are made again from the products', async () => {
  const { id } = await createProduct()
  const listings = database.collection('listings')
  const [listing, stray] = [await listings.findOne({ _id: id }), -id]
  await listings.deleteOne({ _id: id })
  await listings.insertOne({ ...listing, _id: stray, visible: false })

  expect((await succeed(owner.post('/staff/listings/rebuild'))).count).toBeGreaterThan(0)
  expect(await listings.find({ _id: { $in: [id, stray] } }).toArray()).toEqual([listing])
})

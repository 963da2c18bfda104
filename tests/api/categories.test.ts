import { afterAll, expect, onTestFinished, test } from 'vitest'
import { shopUrl, succeed, unique, visitor } from '../support/api'
import { createArticle, deleteArticles, inCms, linkTo, richText } from '../support/articles'
import { createProduct, stockOf } from '../support/catalog'
import { importFile, shopifyFile } from '../support/imports'
import { asNew, asOwner } from '../support/people'
import { all, database } from '../support/stored-products'

const PATH = '/staff/categories'
const [owner, staff] = [await asOwner(), await asNew('staff')]
const list = async () => (await succeed(staff.get(PATH))).items
const show = ({ id }) => succeed(staff.get(`${PATH}/${id}`))
const change = ({ id }, body) => staff.patch(`${PATH}/${id}`, body)
const merge = ({ id }, into, headers?) =>
  staff.post(`${PATH}/${id}/merge`, { into: into.id }, headers)
const filters = (query = '') => succeed(visitor.get(`/shop/filters?${query}`))
const shownIn = async (locale, { slug }) =>
  (await filters(`locale=${locale}`)).categories.find((each) => each.slug === slug)?.shortName

async function add(body: object = { name: { es: unique('Velas ') } }) {
  return (await succeed(staff.post(PATH, body))).items.at(-2)
}

// Other files count the shop's categories.
const starting = await list()
afterAll(async () => {
  await deleteArticles()
  const uncategorized = starting.find(({ slug }) => slug === 'uncategorized')
  for (const category of await list())
    if (!starting.some(({ id }) => id === category.id)) await merge(category, uncategorized)
  await staff.patch(PATH, { order: starting.map(({ id }) => id) })
})

test('a category in one language shows in both once it has a product, and saves no fallback', async () => {
  const name = unique('Cushions ')
  const category = await add({ name: { es: '', en: name }, department: 'home' })
  expect(category).toMatchObject({ slug: name.toLowerCase().replace(' ', '-'), products: 0 })
  await createProduct({ category: category.id, visible: false })
  expect(await shownIn('es', category)).toBeUndefined()

  await createProduct({ category: category.id })
  await succeed(change(category, { department: 'other' }))
  expect(await shownIn('es', category)).toBe(name)
  const stored = await show(category)
  expect(stored).toMatchObject({ products: 2, visible: 1, department: 'other' })
  expect(stored.name.es).toBeFalsy()
})

test('a rename reaches the shop past an old short name, and keeps the slug', async () => {
  const [es, en, renamed] = [unique('es'), unique('en'), unique('new')]
  const category = await add({ name: { es: `Ropa ${es}`, en }, shortName: { es } })
  await createProduct({ category: category.id })
  expect(await shownIn('es', category)).toBe(es)

  await succeed(change(category, { name: { es: renamed } }))
  expect([await shownIn('es', category), await shownIn('en', category)]).toEqual([renamed, en])

  const again = await add({ name: { es: `Ropa ${es}` } })
  expect(again.slug).toBe(`${category.slug}-2`)
})

test('the only name can move to the other language, and can’t be taken away', async () => {
  const category = await add()
  const name = unique()
  await succeed(change(category, { name: { es: '', en: name } }))
  expect((await change(category, { name: { en: ' ' } })).body.error.fields).toHaveProperty([
    'name.es',
  ])
  expect((await show(category)).name).toEqual({ es: '', en: name })
})

test('a name that another category has in any form is refused, even when two come at once', async () => {
  const { body } = await staff.post(PATH, { name: { es: unique(), en: ' ILUMINACION ' } })
  expect(Object.keys(body.error.fields)).toEqual(['name.en'])

  const name = { es: unique() }
  const both = await Promise.all([staff.post(PATH, { name }), staff.post(PATH, { name })])
  expect(both.map(({ status }) => status).toSorted()).toEqual([201, 400])
})

test('a new order reaches the shop, and those that it leaves out follow', async () => {
  const [one, other] = [await add(), await add()]
  for (const { id } of [one, other]) await createProduct({ category: id })
  const rest = (await list()).toSpliced(-3, 2).map(({ id }) => id)

  const order = [other.id, 'f'.repeat(24), one.id, other.id]
  const { items } = await succeed(staff.patch(PATH, { order }))
  expect(items.map(({ id }) => id)).toEqual([other.id, one.id, ...rest])
  for (const { categories } of [await filters(), await succeed(visitor.get('/shop/site'))])
    expect(categories.slice(0, 2)).toMatchObject([{ slug: other.slug }, { slug: one.slug }])
})

test('Uncategorized follows a new category, for shoppers and for staff', async () => {
  const uncategorized = starting.find(({ slug }) => slug === 'uncategorized')
  for (const { id } of [uncategorized, await add()]) await createProduct({ category: id })
  for (const categories of [(await filters()).categories, await list()])
    expect(categories.at(-1).slug).toBe('uncategorized')
})

test('a merge moves the products, and keeps their links and old versions working', async () => {
  const [first, second, last] = [await add(), await add(), await add()]
  const product = await createProduct({ category: first.id, tags: ['lino'] })
  const title = unique('Otoño ')
  const body = richText(linkTo(`/en/products?sort=rating&category=${first.slug}`))
  await createArticle('posts', { title, body, _status: 'published' })
  expect((await show(first)).linkedFrom).toEqual([expect.stringContaining(title)])

  const key = { 'Idempotency-Key': unique() }
  await succeed(merge(first, second, key))
  await succeed(merge(first, second, key))
  await succeed(merge(second, last))
  expect(await show(last)).toMatchObject({ products: 1, linkedFrom: [expect.any(String)] })
  expect((await staff.get(`${PATH}/${first.id}`)).status).toBe(404)
  expect(await stockOf(product.variantId)).toEqual({ quantity: 5, moved: 5 })

  for (const page of ['/en/products', '/collections']) {
    const { url, status } = await fetch(`${shopUrl}${page}?category=${first.slug}`)
    expect([status, url]).toEqual([200, `${shopUrl}${page}?category=${last.slug}`])
    const data = await fetch(`${shopUrl}${page}.data?category=${first.slug}`)
    expect(await data.text()).toContain(`"${page}?category=${last.slug}"`)
  }

  const moved = await fetch(`${shopUrl}/products?category=${first.slug}&department=shoes`)
  expect(moved.url).toBe(`${shopUrl}/products?category=${last.slug}&department=${last.department}`)

  const query = `where[parent][equals]=${product.documentId}&sort=updatedAt&depth=0`
  const [oldest] = (await succeed(owner.get(`/products/versions?${query}`))).docs
  for (const person of [owner, await asNew('editor')])
    await succeed(person.post(`/products/versions/${oldest.id}`))
  expect(await succeed(staff.get(`/staff/products/${product.id}`))).toMatchObject({
    category: last.id,
    tags: ['lino'],
  })

  await add({ name: first.name })
  expect(await filters(`category=${first.slug}`)).not.toHaveProperty('mergedInto')
})

test('a merge that stops part of the way is finished by sending it again', async () => {
  const [from, into, mark] = [await add(), await add(), unique()]
  const rows = Array.from({ length: 120 }, (_, n) => `${mark}-${n},${mark} ${n},,,,1,10,,,false`)
  await importFile(shopifyFile(...rows).replace('Image Src', 'Image Src,Published'))
  const products = database.collection('products')
  const mine = { handle: RegExp(`^${mark}`) }
  const numbers = await products.distinct('number', mine)
  onTestFinished(async () => {
    await products.deleteMany(mine)
    await database.collection('listings').deleteMany({ _id: { $in: numbers } })
  })
  const [{ _id: category }] = await all('categories', { slug: from.slug })
  await products.updateMany(mine, { $set: { category } })
  // No save accepts a variant that lacks a value for one of its product's options.
  const broken = { number: numbers[0] }
  await products.updateOne(broken, { $set: { options: [category] } })

  const key = { 'Idempotency-Key': unique() }
  expect((await merge(from, into, key)).status).toBe(400)
  expect([(await show(from)).products, (await show(into)).products]).toEqual([1, 119])

  await products.updateOne(broken, { $set: { options: [] } })
  await succeed(merge(from, into, key))
  expect((await succeed(staff.get(`/staff/products?category=${into.slug}`))).total).toBe(120)
})

test('a merge needs two categories, and never removes the built-in one', async () => {
  const category = await add()
  const uncategorized = starting.find(({ slug }) => slug === 'uncategorized')
  const refusals = [
    await merge(uncategorized, category),
    await merge(category, category),
    await merge(category, { id: 'f'.repeat(24) }),
    await merge({ id: 'nothing' }, category),
  ]
  expect(refusals.map(({ status }) => status)).toEqual([400, 400, 400, 404])
})

test('a person can’t delete an empty category that the home page links to', async () => {
  const category = await add()
  const { seasonal } = await succeed(owner.get('/globals/home?depth=0&locale=es'))
  const relink = (link) => {
    const cards = seasonal.cards.with(0, { ...seasonal.cards[0], link })
    return succeed(owner.post('/globals/home?locale=es', { seasonal: { cards } }))
  }
  onTestFinished(() => relink(seasonal.cards[0].link))
  const remove = () => inCms(staff)('DELETE', `/categories/${category.id}`)

  await relink(`/products?category=${category.slug}`)
  expect((await remove()).body.errors[0].message).toContain('the home page')
  await relink(`/products?category=${category.slug}-2`)
  await succeed(remove())
})

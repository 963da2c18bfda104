import { expect, test } from 'vitest'
import { succeed, unique, visitor } from '../support/api'
import { createProduct, optionIds } from '../support/catalog'
import { asOwner } from '../support/people'

const owner = await asOwner()
const list = (query) => succeed(visitor.get(`/shop/products?${query}`))
const idsOf = async (query) => (await list(query)).items.map(({ id }) => id)

async function createCategory() {
  return (await succeed(owner.post('/categories', { name: unique('Categoría ') }))).doc
}

test('a hidden product reaches no visitor by any route', async () => {
  const { id, documentId, name } = await createProduct({ visible: false })

  expect((await visitor.get(`/shop/products/${id}`)).status).toBe(404)
  expect((await visitor.get(`/products/${documentId}`)).status).toBe(404)
  expect(await idsOf(`ids=${id}`)).toEqual([])
  expect(await idsOf(`q=${name.es}`)).toEqual([])
  expect((await visitor.get('/products?where[visible][equals]=false')).body.totalDocs).toBe(0)
  const { data } = await visitor.graphql(
    '{ Products(where: { visible: { equals: false } }) { totalDocs } }',
  )
  expect(data.Products.totalDocs).toBe(0)
})

test.each(['limit=0', 'limit=5000', 'limit=-1', 'pagination=false&limit=0'])(
  'a visitor’s page holds at most 100 with %s',
  async (query) => {
    expect((await visitor.get(`/products?depth=0&${query}`)).body.limit).toBe(100)
  },
)

test('a visitor’s GraphQL page holds at most 100', async () => {
  const { data } = await visitor.graphql('{ Products(limit: 0, pagination: false) { limit } }')
  expect(data.Products.limit).toBe(100)
})

test('the catalogue filters, sorts and pages on the server', async () => {
  const { id: category, slug } = await createCategory()
  const [size, color] = [await optionIds('size'), await optionIds('color')]
  const variant = (sizeKey, colorKey, count) => ({
    price: 30_000,
    optionValues: [size.values[sizeKey], color.values[colorKey]],
    stock: { count },
  })
  const variants = [variant('s', 'black', 1), variant('m', 'white', 0)]
  const blouse = await createProduct({
    category,
    name: { es: 'Blusa', en: 'Top' },
    options: [size.id, color.id],
    variants,
  })
  const fan = await createProduct({
    category,
    name: { es: 'Ábaco', en: 'Zither' },
    price: 90_000,
    featured: true,
  })
  const cup = await createProduct({
    category,
    name: { es: 'Taza', en: 'Cup' },
    price: 10_000,
    stock: 0,
  })
  const found = (query) => idsOf(`category=${slug}&${query}`)

  expect(await found('')).toEqual([fan.id, cup.id, blouse.id])
  expect(await found('sort=price-low')).toEqual([cup.id, blouse.id, fan.id])
  expect(await found('sort=name-asc&locale=es')).toEqual([fan.id, blouse.id, cup.id])
  expect(await found('sort=name-asc&locale=en')).toEqual([cup.id, blouse.id, fan.id])
  expect(await found('minPrice=30000&maxPrice=30000')).toEqual([blouse.id])
  expect(await found('featured=true')).toEqual([fan.id])
  expect(await found('inStock=true')).toEqual([fan.id, blouse.id])
  expect(await found('size=m&color=white')).toEqual([blouse.id])
  expect(await found('size=m&color=black')).toEqual([])
  expect(await found('size=m&inStock=true')).toEqual([])
  expect(await list(`category=${slug}&limit=2&page=2`)).toMatchObject({
    total: 3,
    pages: 2,
    items: [{ id: blouse.id }],
  })
})

test('renaming a category renames it in the lists, and keeps its address', async () => {
  const category = await createCategory()
  await createProduct({ category: category.id })
  await succeed(owner.patch(`/categories/${category.id}`, { name: 'Otro nombre', slug: 'otra' }))

  expect((await list(`category=${category.slug}`)).items[0].category.name).toBe('Otro nombre')
  expect((await owner.delete(`/categories/${category.id}`)).status).toBe(409)
})

test('rows of the home page sent without their ids keep the other language', async () => {
  const read = async () =>
    (await succeed(owner.get('/globals/home?locale=all&depth=0'))).seasonal.cards
  const before = await read()
  const cards = before.map(({ title, link }) => ({ title: title.en, link }))

  await succeed(owner.post('/globals/home?locale=en', { seasonal: { cards } }))

  expect(await read()).toEqual(before)
})

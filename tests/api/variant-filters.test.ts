import { expect, test } from 'vitest'
import { succeed, unique, visitor } from '../support/api'
import { createPhoto, createProduct, optionIds } from '../support/catalog'
import { asOwner } from '../support/people'

const owner = await asOwner()
const [size, color] = [await optionIds('size'), await optionIds('color')]
const { doc: category } = await succeed(owner.post('/categories', { name: unique('Tapetes ') }))
const [blackPhoto, whitePhoto] = [await createPhoto(), await createPhoto()]

const variant = (sizeKey, colorKey, price, count) => ({
  price,
  optionValues: [size.values[sizeKey], color.values[colorKey]],
  stock: { count },
})
const rug = await createProduct({
  category: category.id,
  options: [size.id, color.id],
  images: [
    { image: blackPhoto.id, color: color.values.black },
    { image: whitePhoto.id, color: color.values.white },
  ],
  variants: [
    variant('s', 'black', 15_000, 5),
    { ...variant('m', 'white', 45_000, 1), compareAtPrice: 50_000 },
    variant('l', 'white', 182_000, 0),
    variant('xl', 'white', 0, 5),
  ],
})
const mat = await createProduct({ category: category.id, price: 35_000 })

const list = async (query) =>
  (await succeed(visitor.get(`/shop/products?category=${category.slug}&${query}`))).items
const idsOf = async (query) => (await list(query)).map(({ id }) => id)
const matchOf = async (query) => (await list(query)).find(({ id }) => id === rug.id).match

test('one variant must meet the price, the size and the colour together', async () => {
  expect(await idsOf('minPrice=40000&maxPrice=50000')).toEqual([rug.id])
  expect(await idsOf('minPrice=150000')).toEqual([rug.id])
  expect(await idsOf('minPrice=50000&maxPrice=150000')).toEqual([])
  expect(await idsOf('minPrice=150000&inStock=true')).toEqual([])
  expect(await idsOf('color=white&maxPrice=20000')).toEqual([])
  expect(await idsOf('size=s&minPrice=20000')).toEqual([])
})

test('the top price is that of the category’s dearest variant', async () => {
  await createProduct({ price: 900_000 })
  const filters = await succeed(visitor.get(`/shop/filters?category=${category.slug}`))
  expect(filters.priceCeiling).toBe(190_000)
})

test('a card tells the price, picture and choices of the variants that met the filters', async () => {
  const [card] = await list('color=white')
  expect(card).toMatchObject({ price: 15_000, inStock: true })
  expect(card.match).toEqual({
    price: 45_000,
    compareAtPrice: 50_000,
    priceVaries: true,
    inStock: true,
    pictures: card.pictures.toReversed(),
    selection: { color: 'white' },
  })
  expect(await matchOf('minPrice=150000')).toMatchObject({
    price: 182_000,
    priceVaries: false,
    inStock: false,
    selection: { size: 'l', color: 'white' },
  })
  expect((await matchOf('size=s,m')).selection).toEqual({})
  expect(await matchOf('')).toBeUndefined()
})

test('the order by price follows the prices that the cards show', async () => {
  expect(await idsOf('sort=price-low')).toEqual([rug.id, mat.id])
  expect(await idsOf('sort=price-low&minPrice=20000')).toEqual([mat.id, rug.id])
  expect(await idsOf('sort=price-high&minPrice=20000')).toEqual([rug.id, mat.id])
  expect(await idsOf('sort=price-low&minPrice=20000&limit=1&page=2')).toEqual([rug.id])
})

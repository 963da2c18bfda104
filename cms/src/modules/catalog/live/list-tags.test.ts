import { SORTS } from '@vitrina/shared/catalog/catalog-terms'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { browseListings } from './browse-listings'
import { tagsOfEdit, tagsOfList, tagsOfStockChange } from './list-tags'
import { shopOrder } from './listing-order'
import { LiveCatalog } from './live-catalog'

const PAGE = 2
const NUMBERS = [1, 2, 3, 4, 5]

const FIELDS = {
  visible: fc.constantFrom(true, true, true, false),
  featured: fc.boolean(),
  name: fc.constantFrom('blusa', 'brusa', 'vela'),
  category: fc.constantFrom('tops', 'decor'),
  tags: fc.constantFrom([], ['Mamá'], ['mama', 'otra']),
  stars: fc.constantFrom(0, 3, 5),
  prices: fc.tuple(fc.constantFrom(0, 100, 200), fc.constantFrom(100, 300)),
  sizes: fc.constantFrom(['s', 'm'], ['m', 's'], ['m', 'l']),
}

function listing(_id, { name, category, stars, prices, sizes, ...flags }) {
  return {
    ...{ _id, product: `product-${_id}`, listedAt: new Date(0), ...flags },
    name: { es: name },
    sortName: { es: name },
    category: { slug: category, name: {}, shortName: {}, department: category },
    price: Math.min(...prices.filter(Boolean)),
    rating: stars ? { average: stars, count: 1 } : null,
    options: [],
    variants: prices.map((price, at) => ({
      id: `${_id}-${at}`,
      price,
      options: { size: sizes[at] },
    })),
  }
}

function catalogOf(products) {
  const catalog = new LiveCatalog()
  catalog.setCollection('id', { slug: 'madres', products: ['product-3'], tags: ['MAMÁ'] })
  products.forEach((fields, index) => {
    const { after } = catalog.put(listing(NUMBERS[index], fields))
    catalog.setStock(after.variants[0].id, 2)
  })
  return catalog
}

const sometimes = (value) => fc.option(value, { nil: undefined, freq: 2 })
const rarely = (value) => fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, value)
const anyBrowsing = fc.record({
  q: rarely(FIELDS.name),
  byRelevance: fc.boolean(),
  sort: fc.constantFrom(...SORTS).map((sort) => shopOrder(sort, 'es')),
  where: fc.record({
    visible: fc.constant(true),
    category: sometimes(FIELDS.category),
    collection: sometimes(fc.constantFrom('madres', 'tops')),
    department: rarely(FIELDS.category),
    numbers: rarely(fc.subarray(NUMBERS)),
    featured: rarely(fc.constant(true)),
    inStock: rarely(fc.constant(true)),
    maxPrice: rarely(fc.constant(150)),
    size: rarely(fc.constant(['s'])),
  }),
})

const anyChange = fc.oneof(
  ...Object.entries(FIELDS).map(([field, values]) =>
    values.map(
      (value) => (catalog, first) =>
        tagsOfEdit(catalog.put(listing(1, { ...first, [field]: value }))),
    ),
  ),
  fc.constant((catalog) => tagsOfEdit(catalog.remove(1))),
  fc.record(FIELDS).map((fields) => (catalog) => tagsOfEdit(catalog.put(listing(9, fields)))),
  fc
    .tuple(fc.constantFrom('1-0', '1-1'), fc.constantFrom(0, 1, null))
    .map((level) => (catalog) => tagsOfStockChange(catalog.setStock(...level))),
)

function answerOf(catalog, browsing) {
  const found = browseListings(catalog, browsing)
  const shown = found.slice(0, PAGE)
  const numbers = shown.map(({ _id }) => _id)
  const text = JSON.stringify([found.length, shown], (key, value) => (key === 'stock' ? 0 : value))
  return { text, tags: tagsOfList(browsing, numbers) }
}

test('whatever change makes a list read otherwise also outdates it', () => {
  const products = fc.array(fc.record(FIELDS), { minLength: 5, maxLength: 5 })
  const lists = fc.array(anyBrowsing, { minLength: 20, maxLength: 20 })
  fc.assert(
    fc.property(products, lists, anyChange, (products, lists, change) => {
      const catalog = catalogOf(products)
      const before = lists.map((browsing) => answerOf(catalog, browsing))
      const outdated = change(catalog, products[0])
      const stale = lists.filter(
        (browsing, index) =>
          !before[index].tags.some((tag) => outdated.includes(tag)) &&
          answerOf(catalog, browsing).text !== before[index].text,
      )
      expect(stale).toEqual([])
    }),
    { seed: 1, numRuns: 600 },
  )
})

const BLOUSE = {
  ...{ visible: true, featured: false, name: 'blusa', category: 'tops' },
  ...{ stars: 0, prices: [100, 100], sizes: ['s', 'm'] },
}
const LISTS = {
  'newest, without it': { category: 'tops', sort: 'featured' },
  'by name, with it': { category: 'tops', sort: 'name-asc' },
  'dearest, without it': { category: 'tops', sort: 'price-high' },
  'another category': { category: 'decor', sort: 'price-low' },
}

function outdatedBy(change) {
  const catalog = catalogOf([BLOUSE, BLOUSE, BLOUSE, { ...BLOUSE, category: 'decor' }])
  const answers = Object.entries(LISTS).map(([name, { category, sort }]) => ({
    name,
    ...answerOf(catalog, { where: { visible: true, category }, sort: shopOrder(sort, 'es') }),
  }))
  const outdated = change(catalog)
  return answers.flatMap(({ name, tags }) =>
    tags.some((tag) => outdated.includes(tag)) ? name : [],
  )
}

test('a new price outdates the lists that show the product, and those it could move in', () => {
  const reprice = (catalog) => tagsOfEdit(catalog.put(listing(1, { ...BLOUSE, prices: [90, 90] })))
  expect(outdatedBy(reprice)).toEqual(['by name, with it', 'dearest, without it'])
})

test('a sale outdates no list, and the last unit only those that show the product', () => {
  const leave = (units) => (catalog) => tagsOfStockChange(catalog.setStock('1-0', units))
  expect(outdatedBy(leave(1))).toEqual([])
  expect(outdatedBy(leave(0))).toEqual(['by name, with it'])
})

test('a hidden product outdates only searches', () => {
  const { after } = new LiveCatalog().put(listing(9, { ...BLOUSE, visible: false }))
  expect(tagsOfEdit({ after })).toEqual(['words'])
})

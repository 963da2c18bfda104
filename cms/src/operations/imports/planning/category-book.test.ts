import { ObjectId } from 'mongodb'
import { expect, it } from 'vitest'
import { CategoryBook, nameCategories } from './category-book'

const CATEGORIES = [
  { slug: 'uncategorized', department: 'other' },
  { slug: 'tops', department: 'clothing' },
  { slug: 'outerwear', department: 'clothing' },
  { slug: 'lighting', department: 'home' },
  { slug: 'accessories', department: 'accessories' },
  { slug: 'home-decor', department: 'home', name: { es: 'Decoración' }, formerSlugs: ['espejos'] },
  { slug: 'bolsas', department: 'bags', name: { es: 'Morrales' } },
  { slug: 'barro', department: 'home', name: { es: 'Alfarería', en: 'Pottery' } },
].map((category) => ({ _id: new ObjectId(), ...category }))

function open(locale = 'es') {
  const writes = []
  return { book: new CategoryBook(CATEGORIES, locale, writes), writes }
}

function cluesOf(categoryText) {
  const categoryName = nameCategories([categoryText]).get(categoryText)
  return { categoryText, categoryName, categoryHints: categoryText.split(' > ').reverse() }
}

it.each([
  [['pottery', 'Clay Lamp'], 'en', 'barro'],
  [["men's coats & jackets", 'Wool Shirt'], 'en', 'outerwear'],
  [['Indoor', 'Copper Light'], 'en', 'lighting'],
  [['Light Shirt with Belt'], 'en', 'tops'],
  [['Lámparas de mesa'], 'es', 'lighting'],
  [['Light Shirt Dress'], 'en', 'uncategorized'],
  [['Leather Bag'], 'en', 'uncategorized'],
])('with no category, %j in %s goes to %s', (categoryHints, locale, slug) => {
  expect(open(locale).book.suited({ categoryHints }).slug).toBe(slug)
})

it.each([
  ['DECORACION', 'home-decor'],
  ['Hogar > Pottery', 'barro'],
  ['Morral', 'bolsas'],
  ['Morral’es', 'bolsas'],
  ['Bolsas', 'bolsas'],
  ['Espejo', 'home-decor'],
  ['Sin categorizar', 'uncategorized'],
])('“%s” is clearly %s', (text, slug) => {
  const { book, writes } = open()
  expect([book.suited(cluesOf(text)).slug, writes]).toEqual([slug, []])
})

it('makes each other category once, in the department that suits it', () => {
  const { book, writes } = open()
  for (const text of [
    'Vestidos',
    'velas',
    'Cojines',
    'Cerámica',
    'Vela',
    'Ropa > Fiesta',
    'Tazas',
    'Varios',
  ]) {
    book.suited(cluesOf(text))
  }
  expect(writes.map(({ fields }) => [fields.name.es, fields.department])).toEqual([
    ['Vestidos', 'clothing'],
    ['Velas', 'home'],
    ['Cojines', 'home'],
    ['Cerámica', 'home'],
    ['Fiesta', 'clothing'],
    ['Tazas', 'home'],
    ['Varios', 'other'],
  ])
})

it('keeps apart paths that end alike', () => {
  const names = nameCategories(['Vestidos > Largos', 'Ropa > Faldas > Largos', 'Ropa > Sacos', '★'])
  expect([...names.values()]).toEqual(['Vestidos - Largos', 'Faldas - Largos', 'Sacos'])
})

it('takes the owner’s choice of one that the shop has, or of making the file’s own', () => {
  const { book } = open()
  const chosen = (chosenCategory) => book.asked({ ...cluesOf('Morral'), chosenCategory })
  expect(chosen('tops').slug).toBe('tops')
  expect(chosen('morral').name).toEqual({ es: 'Morral' })
  expect(chosen('nowhere')).toBeNull()
})

it('tells moños from monos, however often they come', () => {
  const { book } = open()
  const slugs = ['Monos', 'Moños', 'Monos', 'Moños'].map((text) => book.suited(cluesOf(text)).slug)
  expect(slugs).toEqual(['monos', 'monos-2', 'monos', 'monos-2'])
})

it('follows an export’s category to the one that it was merged into', () => {
  const category = { slug: 'espejos', name: { es: 'Espejos', en: 'Mirrors' }, department: 'home' }
  expect(open().book.asked({ category }).slug).toBe('home-decor')
})

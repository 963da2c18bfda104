import { expect, it } from 'vitest'
import { matchCategory } from './match-category'

const CATEGORIES = [
  { slug: 'clothing-tops-shirts', names: [] },
  { slug: 'jackets', names: [] },
  { slug: 'lighting-lamps', names: [] },
  { slug: 'accessories', names: [] },
  { slug: 'ceramica', names: ['Cerámica', 'Pottery'] },
]

it.each([
  [['pottery', 'Clay Lamp'], 'en', 'ceramica'],
  [["men's coats & jackets", 'Wool Shirt'], 'en', 'jackets'],
  [['Indoor', 'Copper Light'], 'en', 'lighting-lamps'],
  [['Light Shirt with Belt'], 'en', 'clothing-tops-shirts'],
  [['Lámparas de mesa'], 'es', 'lighting-lamps'],
  [['Light Shirt Dress'], 'en', undefined],
  [['Leather Bag'], 'en', undefined],
] as const)('%j in %s goes to %s', (hints, locale, slug) => {
  expect(matchCategory([...hints], locale, CATEGORIES)).toBe(slug)
})

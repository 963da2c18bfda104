import { expect, it } from 'vitest'
import { matchCategory } from './match-category'

const CATEGORIES = [
  { slug: 'tops', names: [] },
  { slug: 'outerwear', names: [] },
  { slug: 'lighting', names: [] },
  { slug: 'accessories', names: [] },
  { slug: 'ceramica', names: ['Cerámica', 'Pottery'] },
]

it.each([
  [['pottery', 'Clay Lamp'], 'en', 'ceramica'],
  [["men's coats & jackets", 'Wool Shirt'], 'en', 'outerwear'],
  [['Indoor', 'Copper Light'], 'en', 'lighting'],
  [['Light Shirt with Belt'], 'en', 'tops'],
  [['Lámparas de mesa'], 'es', 'lighting'],
  [['Light Shirt Dress'], 'en', undefined],
  [['Leather Bag'], 'en', undefined],
] as const)('%j in %s goes to %s', (hints, locale, slug) => {
  expect(matchCategory([...hints], locale, CATEGORIES)).toBe(slug)
})

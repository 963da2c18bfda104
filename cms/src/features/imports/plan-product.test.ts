import type { ImportItem } from '@vitrina/shared/imports/import-item'
import { ObjectId } from 'mongodb'
import { expect, it } from 'vitest'
import { planProduct } from './plan-product'
import { Vocabulary } from './vocabulary'

const [color, pink] = [new ObjectId(), new ObjectId()]

function shop(isOwnExport = false) {
  return new Vocabulary(
    {
      categories: [
        { _id: new ObjectId(), slug: 'uncategorized', department: 'other', sortOrder: 1 },
      ],
      options: [{ _id: color, key: 'color', name: { es: 'Color', en: 'Colour' } }],
      values: [
        { _id: pink, option: color, key: 'pink', label: { es: 'Rosa', en: 'Pink' }, sortOrder: 1 },
      ],
    },
    { locale: 'es', isOwnExport },
  )
}

function item(labels: string[], changes: Partial<ImportItem> = {}) {
  const variant = { sku: null, price: 100, compareAtPrice: null, stock: 1 }
  return {
    row: 2,
    handle: 'blusa',
    name: { es: 'Blusa' },
    description: {},
    categoryHints: [],
    options: [{ name: { es: 'COLOR' } }],
    variants: labels.map((es) => ({ ...variant, optionValues: [{ label: { es } }] })),
    ...changes,
  } as ImportItem
}

const nothing = { products: new Map(), stock: new Map() }
const many = (count: number, prefix: string) => Array.from({ length: count }, (_, n) => prefix + n)

it.each([
  ['sameValues', item(['Rosa', 'pink'])],
  ['unknownCategory', item(['Rosa'], { category: { slug: 'nowhere' } })],
  ['refusedValue', item(['Rosa'], { name: { es: 'a'.repeat(256) } })],
])('refuses what saving would: %s', (code, given) => {
  expect(planProduct(given, shop(), nothing)).toMatchObject({ code, row: 2, level: 'error' })
})

it('counts the variants that stay towards the limit', () => {
  const vocabulary = shop()
  const first = planProduct(item(many(200, 'a')), vocabulary, nothing)
  const held = { ...nothing, products: new Map([['blusa', 'product' in first && first.product]]) }
  const plan = (count: number) => planProduct(item(many(count, 'b')), vocabulary, held as never)
  expect(plan(50)).toMatchObject({ change: 'changed' })
  expect(plan(51)).toMatchObject({ code: 'tooManyWithKept' })
})

it('gives different labels with one slug a key each, and rewords nothing for another shop’s file', () => {
  const vocabulary = shop()
  for (const es of ['S/M', 'S-M', 's/m', 'ROSA']) vocabulary.value(String(color), { label: { es } })
  expect(vocabulary.writes.map(({ fields }) => fields.key)).toEqual(['s-m', 's-m-2'])
})

it('lets the shop’s own export reword a value, and keeps apart two that share a word', () => {
  const vocabulary = shop(true)
  const ids = ['Rose', 'Blush'].map((en) =>
    vocabulary.value(String(color), { label: { es: 'Rosa', en } }),
  )
  expect(ids.map((id) => pink.equals(id))).toEqual([true, false])
  expect(vocabulary.writes).toMatchObject([
    { isNew: false, fields: { label: { en: 'Rose' } } },
    { isNew: true, fields: { label: { en: 'Blush' } } },
  ])
})

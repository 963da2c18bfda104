import type { ImportItem } from '@vitrina/shared/operations/import-item'
import { ObjectId } from 'mongodb'
import { expect, it } from 'vitest'
import { planProduct, type ProductPlan } from './plan-product'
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
    pictures: [],
    options: [{ name: { es: 'COLOR' } }],
    variants: labels.map((es) => ({ ...variant, optionValues: [{ label: { es } }] })),
    ...changes,
  } as ImportItem
}

const nothing = { byId: new Map(), byHandle: new Map(), stock: new Map(), sales: {} }
const many = (count: number, prefix: string) => Array.from({ length: count }, (_, n) => prefix + n)

it.each([
  ['sameValues', item(['Rosa', 'pink'])],
  ['unknownCategory', item(['Rosa'], { category: { slug: 'nowhere' } })],
  ['refusedValue', item(['Rosa'], { name: { es: 'a'.repeat(256) } })],
])('refuses what saving would: %s', (code, given) => {
  expect(planProduct(given, shop(), nothing)).toMatchObject({ code, row: 2, level: 'error' })
})

/** Plans items against a shop that has imported the first. */
function after(first: ImportItem, stored = {}) {
  const vocabulary = shop()
  const { product } = planProduct(first, vocabulary, nothing) as ProductPlan
  const held = { ...nothing, byHandle: new Map([['blusa', { ...product, ...stored }]]) }
  return (next: ImportItem) => planProduct(next, vocabulary, held)
}

it('counts the variants that stay towards the limit', () => {
  const plan = after(item(many(200, 'a')))
  expect(plan(item(many(50, 'b')))).toMatchObject({ change: 'changed', warnings: [] })
  expect(plan(item(many(51, 'b')))).toMatchObject({ code: 'tooManyWithKept' })
})

it('refuses a price list’s row for a product that has options', () => {
  const row = item([], { options: [], variants: [{ price: 200, optionValues: [] } as never] })
  expect(after(item(['Rosa', 'Azul']))(row)).toMatchObject({ code: 'noOptions', level: 'error' })
})

it('warns of the variants that other options replace', () => {
  const sizes = item(['CH'], { options: [{ name: { es: 'Talla' } }] })
  expect(after(item(['Rosa', 'Azul']))(sizes)).toMatchObject({
    warnings: [{ code: 'variantsReplaced', level: 'warning', row: 2, values: { count: 2 } }],
  })
})

it('warns when it would change a demo product', () => {
  const plan = after(item(['Rosa']), { demo: true })
  expect(plan(item(['Rosa']))).toMatchObject({ warnings: [] })
  expect(plan(item(['Azul']))).toMatchObject({ warnings: [{ code: 'demoProduct' }] })
})

it('gives different labels with one slug a key each, and rewords nothing for another shop’s file', () => {
  const vocabulary = shop()
  for (const es of ['S/M', 'S-M', 's/m', 'ROSA']) vocabulary.value(String(color), { label: { es } })
  expect(vocabulary.writes.map(({ fields }) => fields.key)).toEqual(['s-m', 's-m-2'])
})

it('rewords no value for another shop’s export, and keeps apart those that share a word', () => {
  const vocabulary = shop(true)
  const ids = ['Rose', 'Pink', 'Blush'].map((en) =>
    vocabulary.value(String(color), { label: { es: 'Rosa', en } }),
  )
  expect(ids.map((id) => pink.equals(id))).toEqual([false, true, false])
  expect(vocabulary.writes).toMatchObject([
    { isNew: true, fields: { label: { es: 'Rosa', en: 'Rose' } } },
    { isNew: true, fields: { label: { es: 'Rosa', en: 'Blush' } } },
  ])
})

it('keeps a barcode whose leading zeros a spreadsheet dropped, and says so', () => {
  const coded = (barcode: string) =>
    item([], { options: [], variants: [{ price: 1, barcode, optionValues: [] } as never] })
  const plan = after(coded('0012345678905'))
  expect(plan(coded('12345678905'))).toMatchObject({
    change: 'none',
    warnings: [{ code: 'lostZeros', row: 2, values: { stored: '0012345678905' } }],
  })
  expect(plan(coded('012345678905'))).toMatchObject({ change: 'changed', warnings: [] })
})

import { expect, test } from 'vitest'
import { tagsOfChange } from './tags-of-change'

const update = (updatedFields, coll = 'listings') =>
  tagsOfChange({ ns: { coll }, documentKey: { _id: 7 }, updateDescription: { updatedFields } })

test('a sale outdates only that product’s own answers', () => {
  expect(update({ stock: 4, 'variants.1.stock': 2 })).toEqual(['stock:7'])
})

test('the last unit also outdates its cards, and lists of what is in stock', () => {
  expect(update({ stock: 2, 'variants.1.stock': 0, 'variants.1.inStock': false })).toEqual([
    'stock:7',
    'card:7',
    'availability',
  ])
})

test('anything else outdates everything', () => {
  expect(update({ 'variants.0.stock': 1, 'variants.0.inStock': true })).toEqual(['all'])
  expect(update({ stock: 1, price: 100 })).toEqual(['all'])
  expect(update({ stock: 1 }, 'globals')).toEqual(['all'])
  expect(update({})).toEqual(['all'])
  expect(tagsOfChange({ ns: { coll: 'listings' }, documentKey: { _id: 7 } })).toEqual(['all'])
})

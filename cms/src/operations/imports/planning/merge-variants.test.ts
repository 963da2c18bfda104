import { expect, it } from 'vitest'
import type { StoredProduct } from '../../../modules/catalog/store/products'
import { mergeVariants } from './merge-variants'

const product = {
  options: ['size'],
  variants: [
    { id: 'one', sku: 'A', optionValues: ['s'] },
    { id: 'two', sku: 'B', optionValues: ['m'] },
  ],
} as unknown as StoredProduct

function merge(options: string[], ...rows: [sku: string | null, ...values: string[]][]) {
  const variants = rows.map(([sku, ...optionValues]) => ({
    sku,
    optionValues,
    stock: 5,
    price: 1,
    compareAtPrice: null,
  }))
  const merged = mergeVariants({ options, variants }, product, {
    wordOf: String,
    removes: () => false,
  })
  return merged.variants.map(({ id, stock }) => id ?? `new with ${stock?.count}`)
}

it('matches by option values before SKUs', () => {
  expect(merge(['size'], ['B', 's'], ['A', 'm'])).toEqual(['one', 'two'])
})

it('follows a SKU to a renamed value, adds what is new and keeps what the file leaves out', () => {
  expect(merge(['size'], ['A', 'small'], [null, 'l'])).toEqual(['one', 'new with 5', 'two'])
})

it('replaces the variants when the options change, and trusts no repeated SKU', () => {
  expect(
    merge(['size', 'color'], ['A', 's', 'red'], ['A', 's', 'blue'], ['B', 'm', 'red']),
  ).toEqual(['new with 5', 'new with 5', 'two'])
})

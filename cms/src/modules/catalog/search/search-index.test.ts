import { expect, test } from 'vitest'
import { SearchIndex } from './search-index'

function listing(_id, es, en, { category = ['Ropa', 'Clothing'], color = null, sku = null } = {}) {
  const values = color ? [{ label: { es: color[0], en: color[1] } }] : []
  return {
    _id,
    name: { es, en },
    category: { name: { es: category[0], en: category[1] }, shortName: {} },
    options: [{ values }],
    variants: [{ sku }],
  }
}

const index = new SearchIndex()
index.put(listing(1, 'Suéter de algodón', 'Cotton sweater', { sku: 'SW-204-M' }))
index.put(listing(2, 'Farol', 'Lantern', { category: ['Lámparas', 'Lamps'] }))
index.put(listing(3, 'Lámpara', 'Lamp', { category: ['Hogar', 'Home'] }))
index.put(listing(4, 'Camisa', 'Shirt', { color: ['Negro', 'Black'] }))
index.put(listing(5, 'Bermudas', 'Shorts'))
index.put(listing(6, 'Huaraches', 'Sandals', { category: ['Calzado', 'Shoes'] }))

test.each([
  ['sueter', [1]],
  ['SUÉTERES', [1]],
  ['suetr', [1]],
  ['sweater', [1]],
  ['sué', [1]],
  ['sweater de algodon', [1]],
  ['sw-204-m', [1]],
  ['lanpara', [3, 2]],
  ['lamps', [3, 2]],
  ['camisas black', [4]],
  ['camsia', [4]],
  ['shoes', [6]],
  ['shoe', [6]],
  ['.*', []],
  ['$ne', []],
  ['sw-205', []],
])('"%s" finds %j, names first', (query, ids) => {
  expect(index.search(query)).toEqual(ids)
})

test('only the start of a very long query is read', () => {
  expect(index.search('x'.repeat(10_000))).toEqual([])
  expect(index.search('sueter '.padEnd(9_999) + 'x')).toEqual([1])
})

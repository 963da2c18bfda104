import { expect, test } from 'vitest'
import { availableToOrder, productStock, stockStatus } from './stock-status'

test('the status changes at the low stock and at 0', () => {
  expect([4, 3, 1, 0].map((stock) => stockStatus(stock, 3))).toEqual([
    'in-stock',
    'low-stock',
    'low-stock',
    'out-of-stock',
  ])
})

test('a product sums its tracked variants, and an untracked one keeps it in stock', () => {
  expect(productStock([2, 3], 10)).toEqual({ stock: 5, status: 'low-stock' })
  expect(productStock([0, null], 10)).toEqual({ stock: 0, status: 'in-stock' })
  expect(productStock([null], 10)).toEqual({ stock: null, status: 'in-stock' })
})

test('shoppers see at most 99, and none of what has no price', () => {
  expect(availableToOrder({ price: 100, stock: 500 })).toBe(99)
  expect(availableToOrder({ price: 100, stock: null })).toBe(99)
  expect(availableToOrder({ price: 0, stock: 5 })).toBe(0)
})

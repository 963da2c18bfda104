import { expect, test } from 'vitest'
import { returnPath } from './return-path'

test('signing in returns to the staff screen that was asked for', () => {
  expect(returnPath('/admin/orders?status=shipped')).toBe('/admin/orders?status=shipped')
})

test.each([null, '//example.com', 'https://example.com/admin', '/admin/..//x', '/admin/login'])(
  '%s leads to the admin’s home',
  (next) => expect(returnPath(next)).toBe('/admin/products'),
)

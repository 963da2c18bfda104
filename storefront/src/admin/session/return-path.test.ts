import { expect, test } from 'vitest'
import { returnPath } from './return-path'

test.each(['/admin/orders?status=shipped', '/cms', '/cms/collections/pages?locale=en'])(
  'signing in returns to %s',
  (next) => expect(returnPath(next)).toBe(next),
)

test.each([
  ...[null, '//example.com', 'https://example.com/admin', '/admin/..//x', '/cms\\example.com'],
  ...['/admin/login', '/cms/login', '/cms/logout'],
])('%s leads to the admin’s home', (next) => expect(returnPath(next)).toBe('/admin'))

import { expect, test } from 'vitest'
import { withLocale } from './locale-path'
import { requestLocale } from './request-locale'

test.each([
  ['/en/products', { cookie: 'locale=es' }, 'en'],
  ['/en.data', { cookie: 'locale=es' }, 'en'],
  ['/products', { cookie: 'locale=es', 'accept-language': 'en' }, 'es'],
  ['/products', { cookie: 'locale=xx', 'accept-language': 'en-US,es;q=0.8' }, 'en'],
  ['/entrega', { 'accept-language': 'en;q=0.2, fr, es-MX;q=0.9' }, 'es'],
  ['/', { 'accept-language': 'de' }, 'en'],
  ['/', { 'accept-language': '*' }, 'es'],
  ['/', {}, 'es'],
])('%s with %o is in %s', (path, headers, locale) => {
  expect(requestLocale(new Request(`http://localhost${path}`, { headers }))).toBe(locale)
})

test.each([
  ['/', '/en'],
  ['/es', '/en'],
  ['/es?page=2', '/en?page=2'],
  ['/es/products/3', '/en/products/3'],
])('%s in English is %s', (path, expected) => {
  expect(withLocale('en', path)).toBe(expected)
})

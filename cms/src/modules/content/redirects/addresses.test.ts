import { expect, test } from 'vitest'
import { readFrom, readTo } from './addresses'

const SHOP = ['https://www.tienda.mx']

test.each([
  [' /Rebajas/ ', '/rebajas'],
  ['https://vieja.myshopify.com/pages/Env%C3%ADos?utm_source=x#top', '/pages/envíos'],
  ['www.vieja.mx/mi página', '/mi página'],
  ['/es-MX/promo', '/es/promo'],
  ['/a/../b', '/b'],
  ['/100%25', '/100%25'],
])('a redirect from %s starts at %s, however often it is saved', (typed, from) => {
  expect([readFrom(typed), readFrom(from)]).toEqual([from, from])
})

test.each([
  ['/products?category=tops#list', '/products?category=tops#list'],
  ['https://tienda.mx/en/about', '/en/about'],
  ['/search?q=a//b', '/search?q=a//b'],
])('a redirect to %s leads to %s', (typed, to) => {
  expect(readTo(typed, SHOP)).toBe(to)
})

test.each([
  ...[
    '',
    'rebajas',
    '//other.example',
    '/\\other.example',
    '/%5Cother.example',
    '/.//other.example',
  ],
  ...['/\t/other.example', '/%09/other.example', '/%2Fother.example', '/es//other.example'],
  ...[
    'javascript:alert(1)',
    'mailto:a@b.mx',
    'https://tienda.mx//other.example',
    `/${'a'.repeat(500)}`,
  ],
  ...[null, 7, { to: '/' }],
])('%j is no path of this shop', (typed) => {
  expect([readFrom(typed), readTo(typed, SHOP)]).toEqual([null, null])
})

test.each([
  'https://other.example/a',
  'other.example/a',
  'https://tienda.mx@other.example/',
  'https://tienda.mx.other.example',
])('no redirect leads to %s', (typed) => expect(readTo(typed, SHOP)).toBeNull())

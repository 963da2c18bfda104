import { expect, test } from 'vitest'
import { faultOf } from './check-redirect'
import { findRedirect } from './follow-address'
import { guessPaths } from './guess-paths'

const PAGES = [
  ...[
    '/',
    '/products',
    '/blog',
    '/search',
    '/contact',
    '/account',
    '/products/7',
    '/products/blusa',
  ],
  ...['/products/producto-7', '/collections/dresses', '/blog/otono', '/pages/terms', '/pages/faq'],
]
const GUESSED = { vestidos: '/collections/dresses', lino: '/search?q=lino' }

function siteWith(redirects = {}) {
  const clues = {
    byHandle: (handle) => ({ blusa_vieja: 'blusa' })[handle],
    byName: (words) => ({ 'blusa-de-manta': 'blusa' })[words],
    pathOfCollection: async (slug) => GUESSED[slug],
  }
  return {
    hasPage: async (path) => PAGES.includes(path),
    targetOf: async (from) => redirects[from],
    guess: (path) => guessPaths(path, clues),
  }
}

test.each([
  ['/products/BLUSA/', '/products/blusa'],
  ['/en/products/blusa_vieja', '/en/products/blusa'],
  ['/es-mx/collections/all/products/bl%C3%BAsa', '/es/products/blusa'],
  ['/productos/7/', '/products/producto-7'],
  ['/product/blusa-de-manta/', '/products/blusa'],
  ['/tienda/ropa/blusa-de-manta', '/products/blusa'],
  ['/productos/', '/products'],
  ['/shop/page/3/', '/products'],
  ['/collections/dresses/rojo', '/collections/dresses'],
  ['/categoria-producto/ropa/vestidos/page/2/', '/collections/dresses'],
  ['/ropa/vestidos/', '/collections/dresses'],
  ['/blogs/noticias', '/blog'],
  ['/blogs/noticias/tagged/moda', '/blog'],
  ['/blogs/noticias/oto%C3%B1o', '/blog/otono'],
  ['/otono/', '/blog/otono'],
  ['/faq', '/pages/faq'],
  ['/policies/terms-of-service', '/pages/terms'],
  ['/pages/contact', '/contact'],
  ['/account/login', '/account'],
])('%s leads to %s', async (asked, to) => {
  expect(await findRedirect(siteWith(), asked)).toEqual({ to })
})

test.each([
  ...['/products/blusa', '/products/8', '/productos/falda', '/products/blusa-de-manta', '/lino'],
  ...['/blog/otra', '/collections/otra', '/fr/products', '/Admin/x', '/%'],
])('%s leads nowhere else', async (asked) => {
  expect(await findRedirect(siteWith(), asked)).toBeNull()
})

test('the blog stands in for a Shopify post that has not been brought over', async () => {
  const stood = { to: '/en/blog', isTemporary: true }
  expect(await findRedirect(siteWith(), '/en/blogs/noticias/otra')).toEqual(stood)
})

test('a search stands in for a collection only for now, and never for an owner’s choice', async () => {
  const site = siteWith({ '/verano': '/collections/lino' })
  expect(await findRedirect(site, '/collections/lino')).toEqual({
    to: '/search?q=lino',
    isTemporary: true,
  })
  expect(await findRedirect(site, '/verano')).toEqual({ to: '/collections/lino' })
})

test.each([
  ['/a', '/products?sort=rating'],
  ['/es/a', '/es/products?sort=rating'],
  ['/en/a', '/en/contact'],
  ['/productos/agotada/', '/'],
  ['/en/productos/agotada', '/en'],
  ['/productos/blusa_vieja', '/pages/faq'],
  ['/es/foto', '/api/media/file/A.webp'],
  ['/c', '/not-yet'],
])('with the owner’s redirects, %s leads to %s', async (asked, to) => {
  const site = siteWith({
    ...{ '/a': '/b?sort=rating', '/b': '/productos', '/en/a': '/contact', '/c': '/not-yet' },
    ...{ '/products/agotada': '/', '/products/blusa_vieja': '/pages/faq' },
    '/foto': '/api/media/file/A.webp',
  })
  expect(await findRedirect(site, asked)).toEqual({ to })
})

test.each([
  ['/a', '/A/?x=1', {}],
  ['/a', '/es/a', {}],
  ['/a', '/b', { '/b': '/c', '/c': '/a' }],
  ['/a', '/b', { '/en/b': '/a' }],
  ['/products/gone', '/collections/x/products/gone', {}],
])('%s to %s is a loop among %j', async (from, to, others) => {
  expect(await faultOf(siteWith(others), { from, to })).toEqual({
    field: 'to',
    code: 'redirectLoop',
  })
})

test('a redirect may be turned round', async () => {
  expect(await faultOf(siteWith({ '/a': '/b' }), { from: '/b', to: '/a' }, '/a')).toBeUndefined()
})

test('a loop that a deleted page uncovers is a 404', async () => {
  expect(await findRedirect(siteWith({ '/pages/a': '/b', '/b': '/pages/a' }), '/b')).toBeNull()
})

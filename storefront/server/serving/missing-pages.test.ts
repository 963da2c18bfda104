import { afterEach, expect, test, vi } from 'vitest'
import { listedPath, MissingPages } from './missing-pages'

afterEach(() => vi.useRealTimers())

test.each([
  ['/Rebajas-2025/?email=ana@tienda.test', '/Rebajas-2025/'],
  ['/es/pages/env%C3%ADos.data?_routes=a', '/es/pages/envíos'],
  ['/ropa/blusa-de-manta-talla-32.html', '/ropa/blusa-de-manta-talla-32.html'],
])('%s is listed as %s', (url, path) => expect(listedPath(url)).toBe(path))

test.each([
  ...[
    '/favicon.ico',
    '/apple-touch-icon.png',
    '/.env',
    '/wp-login.php',
    '/wp-admin/',
    '/api/shop/products/9',
  ],
  ...[
    '/orders/abc/x',
    '/en/account/x',
    '/1234/checkouts/abc',
    '/baja/ana@tienda.test',
    '/llamar/55-1234-5678',
  ],
  ...[
    '/r/0123456789abcdef',
    '/r/0f8fad5b-d9cb-469f-a165-70867728950e',
    '/r/aB3-xYz_Qw9-kLm',
    `/${'a-'.repeat(101)}`,
  ],
])('%s is not listed', (url) => expect(listedPath(url)).toBeNull())

test('a flood is one report of a hundred paths, and a prefetch is no visit', () => {
  vi.useFakeTimers()
  const ask = vi.fn(async () => ({}))
  const missing = new MissingPages(ask)
  missing.note({ method: 'GET', url: '/hovered', headers: { 'sec-purpose': 'prefetch' } })
  for (let turn = 0; turn < 3000; turn++)
    missing.note({ method: 'GET', url: `/p-${turn % 1000}`, headers: {} })

  vi.runAllTimers()

  expect(ask).toHaveBeenCalledOnce()
  const { visits } = JSON.parse(ask.mock.calls[0][1].body)
  expect([visits.length, visits[0]]).toEqual([100, ['/p-0', 3]])
})

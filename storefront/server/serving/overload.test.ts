import { expect, test, vi } from 'vitest'
import { startBuiltShop } from '../testing/built-shop'

vi.setConfig({ testTimeout: 60_000 })

const STAFF = { headers: { authorization: 'JWT staff' } }
const many = (count, ask) => Array.from({ length: count }, (_, n) => ask(n + 100))

test.each([
  ['uncached pages', 200, (n) => [`/es/products/${n}`]],
  ['pages that bypass the cache', 200, (n) => [`/es/products/${n}.php`]],
  ['the public API', 650, (n) => [`/api/shop/products/${n}`]],
  ['Payload’s REST', 120, (n) => [`/api/products?page=${n}`]],
  ['GraphQL', 120, () => ['/api/graphql', { method: 'POST', body: '{}' }]],
  ['REST, with false tokens', 120, (n) => ['/api/products', { headers: { authorization: n } }]],
])('a flood of %s is bounded, while cached pages and checkout answer', async (_, count, asked) => {
  const { ask, cms } = await startBuiltShop()
  await ask('/es/products/1')
  cms.work.shut()
  const flood = many(count, (n) => ask(...asked(n)))

  const { status, headers } = await Promise.race(flood)
  expect([status, headers.get('retry-after')]).toEqual([503, '5'])
  expect((await ask('/es/products/1')).isHit).toBe(true)
  expect((await ask('/es/checkout')).status).toBe(200)
  expect((await ask('/api/shop/quote', { method: 'POST' })).status).toBe(200)
  expect(cms.asked.length).toBeLessThan(count / 2)

  cms.work.open()
  const served = (await Promise.all(flood)).filter(({ status }) => status === 200)
  expect(served.length).toBeGreaterThanOrEqual(24)
})

test('staff, a browser and a page that was cached are not refused with the crawlers', async () => {
  const { ask, cms, render } = await startBuiltShop()
  await ask('/es/products/1')
  await cms.tell('/api/shop/products/1')
  cms.work.shut()
  const pages = many(200, (n) => ask(`/es/products/${n}`))
  const lists = many(120, (n) => ask(`/api/products?page=${n}`))
  await Promise.all([Promise.race(pages), Promise.race(lists)])

  const welcome = [
    ask('/es/products/1'),
    ask('/es/products/2', { headers: { 'sec-fetch-site': 'cross-site' } }),
    ask('/admin', STAFF),
    ...many(150, (n) => ask(`/api/products?staff=${n}`, STAFF)),
  ]
  await vi.waitUntil(() => cms.asked.filter((url) => url.includes('staff')).length === 150, 30_000)
  cms.work.open()
  for (const { status } of await Promise.all(welcome)) expect(status).toBe(200)
  await Promise.all([...pages, ...lists])
  // They came last, and went ahead of the crawlers.
  for (const [{ url }] of render.mock.calls.slice(-6)) expect(url).toMatch(/products\/\d{3}$/)
})

test('a crowd that asks for one page shares its render, and no one is refused', async () => {
  const { ask, cms, render } = await startBuiltShop()
  const answers = await Promise.all(many(400, (n) => ask(`/es/products/1?fbclid=${n}`)))
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]))
  expect([render.mock.calls.length, cms.asked.length]).toEqual([1, 1])
})

test('pages whose visitors left the queue are not rendered', async () => {
  const { ask, cms, render } = await startBuiltShop()
  cms.work.shut()
  const leave = new AbortController()
  const flood = many(200, (n) => ask(`/es/products/${n}`, leave).catch(() => undefined))
  await Promise.race(flood)
  leave.abort()
  await Promise.all(flood)
  await ask('/es/cart')

  cms.work.open()
  await vi.waitUntil(async () => (await ask('/es/products/1')).status === 200, 30_000)
  expect(render.mock.calls.length).toBeLessThan(50)
})

test('a person who is refused gets a page in their language, and a script gets JSON', async () => {
  const { ask, cms } = await startBuiltShop()
  cms.work.shut()
  const flood = many(200, (n) => ask(`/es/products/${n}`))
  await Promise.race(flood)

  expect((await ask('/es/about')).body).toMatch(/lang="es".*La tienda no responde/s)
  const english = await ask('/about', { headers: { cookie: 'locale=en' } })
  expect(english.body).toMatch(/lang="en".*http-equiv="refresh".*not answering/s)
  expect(english.headers.get('cache-control')).toBe('no-store')
  expect((await ask('/es/about.data')).body.error.code).toBe('unavailable')
  cms.work.open()
  await Promise.all(flood)
})

test('the CMS’s own 503 gets a Retry-After', async () => {
  const { ask } = await startBuiltShop()
  expect((await ask('/api/unwell')).headers.get('retry-after')).toBe('5')
})

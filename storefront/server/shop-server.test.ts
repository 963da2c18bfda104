import { once } from 'node:events'
import { describe, expect, test } from 'vitest'
import { ask, COOKIE, publicShop, received, send } from './testing/test-shop'

describe('a write with the cookie', () => {
  const write = (headers, port) =>
    ask('/api/products', { method: 'POST', body: '{}', port, headers: { ...COOKIE, ...headers } })

  test.each(['localhost:3000', '127.0.0.1:3000'])('goes through from %s', async (host) => {
    await write({ host, origin: `http://${host}` })
    expect(received).toMatchObject([
      { body: '{}', headers: { authorization: 'JWT abc.def', 'x-forwarded-host': host } },
    ])
  })

  test('goes through from a no-referrer page of the shop', async () => {
    await write({ host: 'localhost:3000', origin: 'null', 'sec-fetch-site': 'same-origin' })
    expect(received).toHaveLength(1)
  })

  test.each([
    { origin: 'https://other.example' },
    { origin: 'http://localhost:3001' },
    { origin: 'null' },
    { 'sec-fetch-site': 'same-site' },
    { host: 'other.example', origin: 'http://other.example', 'sec-fetch-site': 'same-origin' },
  ])('is refused with %o', async (headers) => {
    const { status, body } = await write(headers)
    expect([status, JSON.parse(body).error.code, received]).toEqual([403, 'forbidden', []])
  })

  test('is refused from loopback when the shop is public', async () => {
    expect((await write({ origin: 'https://localhost' }, publicShop)).status).toBe(403)
    expect((await write({ origin: 'https://shop.example' }, publicShop)).status).toBe(200)
  })
})

test("a program's own token wins over the cookie", async () => {
  await ask('/api/users/me', { headers: { ...COOKIE, authorization: 'JWT mine' } })
  expect(received[0].headers.authorization).toBe('JWT mine')
})

test('visitors cannot claim another address or host', async () => {
  const headers = { 'x-forwarded-for': '203.0.113.9', 'x-forwarded-host': 'other.example' }
  await ask('/cms', { port: publicShop, headers })
  expect(received[0].headers).toMatchObject({
    'x-forwarded-for': '127.0.0.1',
    'x-forwarded-host': 'shop.example',
    'x-forwarded-proto': 'https',
  })
})

test.each([
  '/api/internal',
  '/api/internal/events?x=1',
  '/api/INTERNAL/events',
  '/api//internal',
  '/api/%69nternal',
  '/api/%2569nternal',
  '/api/internal%2Fevents',
  '/api/\\internal',
  '/api/./internal',
  '/cms/%2e%2e/api/internal',
  '/_next/image?url=/api/internal',
])('%s never reaches the CMS', async (path) => {
  expect([(await ask(path)).status, received]).toEqual([404, []])
})

test('a CMS that gives no answer is a 503 refusal in the language asked for', async () => {
  const { status, body } = await ask('/api/crash', { headers: { 'accept-language': 'en-US' } })
  expect(status).toBe(503)
  expect(JSON.parse(body).error).toEqual({
    code: 'unavailable',
    message: expect.stringContaining('not answering'),
  })
})

test('a webhook arrives byte for byte, with its signature', async () => {
  const body = '{\r\n  "name":  "Peña \\u00f1", "amount": 1.50 }\n'
  const headers = { 'content-type': 'application/json', 'stripe-signature': 't=1,v1=abc' }
  await ask('/api/webhooks/stripe', { port: publicShop, method: 'POST', headers, body })
  expect(received).toMatchObject([{ body, headers }])
})

test('an answer is passed on as it comes', async () => {
  const [response] = await once(send('/api/endless'), 'response')
  expect(String(await once(response, 'data'))).toBe('first part')
  response.destroy()
})

test('an answer that breaks off does not leave the visitor waiting', async () => {
  await expect(ask('/api/half')).rejects.toThrow()
})

test("Next's hot reload gets its websocket", async () => {
  const headers = { connection: 'Upgrade', upgrade: 'websocket' }
  const [response, socket] = await once(send('/_next/webpack-hmr', { headers }), 'upgrade')
  socket.destroy()
  expect(response.statusCode).toBe(101)
})

test.each(['/orders/t', '/es/orders/t.data', '/account', '/admin', '/cms', '/api/shop/orders/t'])(
  '%s is neither stored nor given as a referrer',
  async (path) => {
    expect((await ask(path)).headers).toMatchObject({
      'cache-control': 'no-store',
      'referrer-policy': 'no-referrer',
    })
  },
)

test('what a signed-in person reads is not stored, except pictures', async () => {
  const caching = async (path) => (await ask(path, { headers: COOKIE })).headers['cache-control']
  expect(await caching('/api/products')).toBe('no-store')
  expect(await caching('/api/media/file/a.webp')).toBe('public, max-age=60')
})

test('assets are immutable, and they and pages are compressed', async () => {
  const headers = { 'accept-encoding': 'gzip, br' }
  expect((await ask('/assets/app-1.js', { headers })).headers).toMatchObject({
    'content-encoding': 'br',
    'cache-control': expect.stringContaining('immutable'),
  })
  expect((await ask('/products', { headers })).headers).toMatchObject({
    'content-encoding': 'br',
    vary: expect.stringContaining('Cookie, Accept-Language'),
  })
})

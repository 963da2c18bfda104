import { describe, expect, test } from 'vitest'
import { ask, COOKIE, publicShop, received, startShop } from './testing/test-shop'

const MEGABYTE = 2 ** 20

test.each([
  ['loopback', '198.51.100.1, 203.0.113.9', '203.0.113.9'],
  ['127.0.0.1, uniquelocal', '198.51.100.1, 203.0.113.9, 10.0.0.2', '203.0.113.9'],
  ['127.0.0.0/8', 'nonsense', '127.0.0.1'],
  ['10.0.0.0/8', '203.0.113.9', '127.0.0.1'],
])('trusting %s, a request forwarded for %s is from %s', async (proxies, forwarded, visitor) => {
  const port = await startShop('https://shop.example', proxies)
  await ask('/api/health', { port, headers: { 'x-forwarded-for': forwarded } })
  expect(received[0].headers['x-forwarded-for']).toBe(visitor)
})

test('another site cannot sign a visitor in, and a program may keep the cookie', async () => {
  const signIn = async (headers) =>
    (await ask('/api/users/login', { method: 'POST', headers })).status
  expect(await signIn({ 'sec-fetch-site': 'cross-site' })).toBe(403)
  expect(await signIn(COOKIE)).toBe(200)
})

test.each([
  [{ host: 'a b' }, 400],
  [{ host: 'shop.example:99999' }, 400],
  [{ host: '[' }, 400],
  [{ 'x-forwarded-host': 'a b' }, 400],
  [{ host: '[::1]:3000' }, 200],
])('a page asked for with %o answers %i', async (headers, status) => {
  const port = await startShop('https://shop.example', 'loopback')
  expect((await ask('/cart', { port, headers })).status).toBe(status)
})

test('only a shop on https asks browsers to keep to it', async () => {
  const hsts = async (port?) => (await ask('/', { port })).headers['strict-transport-security']
  expect([await hsts(publicShop), await hsts()]).toEqual(['max-age=31536000', undefined])
})

test('/cms gets a new nonce each time, and never the visitor’s', async () => {
  const headers = { 'content-security-policy': "script-src 'nonce-chosen'" }
  const policyOf = (message) => message.headers['content-security-policy']
  const policies = [await ask('/cms', { headers }), await ask('/cms')].map(policyOf)

  expect(policies[0]).toMatch(/script-src 'self' 'nonce-[0-9a-f]{32}';/)
  expect(policies[0]).not.toBe(policies[1])
  expect(received.map(policyOf)).toEqual(policies)
})

describe('a body', () => {
  const CHUNKED = { 'transfer-encoding': 'chunked' }
  const post = async (path, bytes, headers) =>
    (await ask(path, { method: 'POST', headers, body: Buffer.alloc(bytes, 'a') })).status

  test.each([
    ['/api/products', 1, {}],
    ['/api/graphql', 1, CHUNKED],
    ['/api/media', 1, { 'content-type': 'application/json' }],
    ['/api/staff/imports', 1, { 'x-http-method-override': 'GET' }],
    ['/api/translations/import?replace=1', 5, CHUNKED],
    ['/api/media', 25, { ...CHUNKED, 'content-type': 'multipart/form-data' }],
    ['/api/staff/imports/preview', 50, CHUNKED],
    ['/api/staff/customer-imports', 50, CHUNKED],
  ])('for %s may have %i MB and no more, with %o', async (path, megabytes, headers) => {
    const limit = megabytes * MEGABYTE
    expect(await post(path, limit + 1, headers)).toBe(413)
    expect(await post(path, limit, headers)).toBe(200)
    expect(received.map(({ body }) => body.length)).toEqual([limit])
  })
})

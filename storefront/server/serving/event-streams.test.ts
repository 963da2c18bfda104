import { expect, onTestFinished, test } from 'vitest'
import { startBuiltShop } from '../testing/built-shop'

const { cms, ask, url } = await startBuiltShop()

async function open(path, headers = {}) {
  const leaving = new AbortController()
  onTestFinished(() => leaving.abort())
  const response = await fetch(url + path, { headers, signal: leaving.signal })
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader()
  return { response, first: (await reader.read()).value, leave: () => leaving.abort() }
}

test.each(['/api/staff/events', '/api/shop/orders/token/events'])(
  '%s passes each event on at once, uncompressed, and lets go of the CMS with its reader',
  async (path) => {
    const { response, first, leave } = await open(path, { authorization: 'JWT staff' })
    expect(first).toContain('ready')
    expect(response.headers.get('content-encoding')).toBeNull()
    expect(response.headers.get('cache-control')).toBe('no-store')
    leave()
    await expect.poll(() => cms.streams.size, { timeout: 20_000 }).toBe(0)
  },
)

test('open streams take no turn from other requests', async () => {
  await Promise.all(Array.from({ length: 200 }, () => open('/api/shop/orders/token/events')))
  expect((await ask('/api/shop/orders/token')).status).toBe(200)
  expect(cms.streams.size).toBe(200)
})

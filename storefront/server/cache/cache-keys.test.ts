import { expect, test } from 'vitest'
import { startBuiltShop } from '../testing/built-shop'

test.each(['/es/products/1', '/es/products/1.data', '/api/shop/products'])(
  'a link to %s with parameters that it does not read is a hit',
  async (path) => {
    const { ask } = await startBuiltShop()
    const first = await ask(`${path}?fbclid=first`)
    expect(JSON.stringify(first.body)).not.toContain('fbclid')
    for (const query of ['', '?igsh=1', '?utm_source=ig&utm_medium=bio', '?never-seen=1'])
      expect(await ask(path + query)).toMatchObject({ isHit: true, body: first.body })
  },
)

test('a page is keyed on what it asks for, from the first visit on', async () => {
  const { ask, render } = await startBuiltShop()
  await ask('/es/products/1')
  expect((await ask('/es/products/1?fbclid=1&size=m')).body).toMatchObject({ search: '?size=m' })
  expect(await ask('/es/products/1?size=m&igsh=2')).toMatchObject({ isHit: true })
  expect((await ask('/es/products/1')).body.size).toBeNull()

  render.mockClear()
  expect((await ask('/es/products/2?size=l')).body.size).toBe('l')
  expect(render).toHaveBeenCalledOnce()
  await ask('/es/about')
  expect((await ask('/es/about?size=l')).isHit).toBe(true)
})

test('the data of some routes is not taken for that of all', async () => {
  const { ask } = await startBuiltShop()
  await ask('/es/about.data')
  expect((await ask('/es/about.data?_routes=root')).body.search).toBe('?_routes=root')
})

test('an answer of the API is keyed on what the CMS says that it reads', async () => {
  const { ask } = await startBuiltShop()
  const { body } = await ask('/api/shop/posts?utm_id=1&page=2')
  expect(body.url).toBe('/api/shop/posts?page=2&locale=es')
  expect(await ask('/api/shop/posts?page=2')).toMatchObject({ isHit: true, body })
})

test('what does not say which parameters it reads is keyed on them all', async () => {
  const { ask } = await startBuiltShop()
  for (const query of ['a=1', 'a=2']) {
    expect((await ask(`/echo?${query}`)).body.all).toBe(query)
    expect((await ask(`/api/shop/about?${query}`)).body.url).toContain(query)
  }
})

test.each([
  ['en', ['en', 'en-US,en;q=0.9', 'es;q=0.5, en-GB']],
  ['es', ['es', 'es-MX,es;q=0.9,en;q=0.8', 'es-419', '*', 'fr']],
])('every way to ask the API for %s shares a key', async (locale, headers) => {
  const { ask, cms } = await startBuiltShop()
  await ask(`/api/shop/home?locale=${locale}`)
  for (const accepted of headers)
    await ask('/api/shop/home', { headers: { 'accept-language': accepted } })
  expect(cms.asked).toEqual([`/api/shop/home?locale=${locale}`])
})

test.each(['br', 'gzip', 'identity'])('a large page arrives whole as %s', async (encoding) => {
  const { ask, render } = await startBuiltShop()
  const text = 'página '.repeat(20_000)
  render.mockImplementation(async () => new Response(text))
  const { body, headers } = await ask('/es/about', { headers: { 'accept-encoding': encoding } })
  expect([body, headers.get('content-encoding') ?? 'identity']).toEqual([text, encoding])
})

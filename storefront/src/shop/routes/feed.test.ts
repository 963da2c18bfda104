import { randomUUID } from 'node:crypto'
import { gunzipSync } from 'node:zlib'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { mockApi, refusal } from '~/testing/mock-api'
import { shirt, tote } from '~/testing/product-fixtures'
import { loader } from './feed'

/** A CMS whose feed has these parts. Gives the `after` of each one that it is asked for. */
function serveParts(parts) {
  const asked = []
  mockApi.use(
    http.get('/api/internal/feed-parts', () =>
      HttpResponse.json(
        parts.map(({ version }, after) => ({ after, through: after + 1, version })),
      ),
    ),
    http.get('/api/shop/feed', ({ request }) => {
      const after = Number(/after=(\d+)/.exec(request.url)[1])
      const { products } = parts[after]
      asked.push(after)
      return products ? HttpResponse.json({ products, next: null }) : refusal('unavailable')
    }),
  )
  return asked
}

const inFeed = (product) => ({
  ...product,
  variants: product.variants.map((variant) => ({ shipping: [], ...variant })),
})
const part = (products) => ({ products: products?.map(inFeed), version: randomUUID() })
const requestFeed = (init?) =>
  loader({ request: new Request('https://shop.example/en/feed.xml', init) })
const readFeed = async () => (await requestFeed()).text()

async function readItems(...products) {
  serveParts([part([shirt]), part(products)])
  const feed = new DOMParser().parseFromString(await readFeed(), 'application/xml')
  return [...feed.querySelectorAll('item')].map((item) =>
    Object.fromEntries([...item.children].map((field) => [field.localName, field.textContent])),
  )
}

test('an item has its weight and its shipping, or says that it is only picked up', async () => {
  const shipping = [{ service: 'Moto & <más>', price: 60_00 }]
  const variants = [{ ...tote.variants[0], weight: 800, shipping }]
  const items = await readItems({ ...tote, variants }, { ...tote, pickupOnly: true })
  expect(items.slice(-2)).toMatchObject([
    { shipping_weight: '800 g', shipping: 'MXMoto & <más>60.00 MXN' },
    { shipping_label: 'pickup-only' },
  ])
})

test('every priced variant of every batch is an item', async () => {
  const [variant] = tote.variants
  const variants = [
    { ...variant, compareAtPrice: 60000 },
    { ...variant, id: 'unpriced', price: 0 },
  ]
  const items = await readItems({ ...tote, variants })

  expect(items.map(({ id }) => id)).toEqual(['s-black', 's-white', 'm-black', 'l-black', 'tote'])
  expect(items[0].availability).toBe('out of stock')
  expect(items[1]).toMatchObject({
    item_group_id: '1',
    title: 'Linen shirt - S - White',
    link: expect.stringMatching(/^http.*\/en\/products\/linen-shirt\?size=s&color=white$/),
    image_link: expect.stringMatching(/^http.*\/white/),
    availability: 'in stock',
    size: 'S',
    color: 'White',
  })
  expect(items[4]).toMatchObject({ price: '600.00 MXN', sale_price: '450.00 MXN' })
})

test('an item says that it has no identifier only when it has no GTIN', async () => {
  const variants = [{ ...tote.variants[0], gtin: '7501031311309' }]
  const items = await readItems({ ...tote, variants, gender: 'female', ageGroup: 'adult' })

  expect(items[0]).toMatchObject({ identifier_exists: 'no' })
  expect(items[0]).not.toHaveProperty('gtin')
  expect(items.at(-1)).toMatchObject({
    gtin: '7501031311309',
    gender: 'female',
    age_group: 'adult',
  })
  expect(items.at(-1)).not.toHaveProperty('identifier_exists')
})

test('markup stays text, and what XML cannot hold is left out', async () => {
  const items = await readItems({ ...tote, name: '</g:title>]]> & \u0000\u000b\uffff\ud83d🌵' })
  expect(items.at(-1).title).toBe('</g:title>]]> & 🌵')
})

test('a feed is never served in part, and the next try goes on from where it failed', async () => {
  const parts = [part([shirt]), part(null)]
  const asked = serveParts(parts)
  const refused = await requestFeed()
  expect([refused.status, refused.headers.get('Retry-After')]).toEqual([503, '60'])

  parts[1].products = [inFeed(tote)]
  expect(await readFeed()).toContain('<g:id>tote</g:id>')
  expect(asked).toEqual([0, 1, 1])
})

test('twenty readers share one build, whichever of them leave', async () => {
  const asked = serveParts([part([shirt]), part([tote])])
  const leaving = new AbortController()
  const first = requestFeed({ signal: leaving.signal })
  const unread = requestFeed()
  const feeds = Promise.all(Array.from({ length: 20 }, readFeed))
  leaving.abort()
  await (await first).body.cancel()

  expect([...new Set(await feeds)]).toEqual([expect.stringMatching(/tote.*<\/rss>$/s)])
  expect((await unread).bodyUsed).toBe(false)
  expect(asked).toEqual([0, 1])
})

test('a change rewrites only its own part, and only when someone asks', async () => {
  const parts = [part([shirt]), part([tote])]
  const asked = serveParts(parts)
  const etag = (await requestFeed()).headers.get('ETag')
  const ifChanged = () => requestFeed({ headers: { 'If-None-Match': etag } })
  expect((await ifChanged()).status).toBe(304)

  parts[1] = part([{ ...tote, name: 'Renamed' }])
  expect(await (await ifChanged()).text()).toMatch(/Linen shirt.*Renamed/s)
  parts.pop()
  expect(await readFeed()).not.toContain('Renamed')
  expect(asked).toEqual([0, 1, 1])
})

test('the compressed feed is the same text, and each states its length', async () => {
  serveParts([part([shirt]), part([]), part([{ ...tote, name: 'Piñata 🌵' }])])
  const answers = [
    await requestFeed(),
    await requestFeed({ headers: { 'Accept-Encoding': 'br, gzip' } }),
  ]
  const [plain, gzip] = await Promise.all(
    answers.map(async (each) => Buffer.from(await each.arrayBuffer())),
  )

  expect(gunzipSync(gzip).toString()).toBe(plain.toString())
  expect(
    answers.map(({ headers }) => [
      headers.get('Content-Encoding'),
      Number(headers.get('Content-Length')),
    ]),
  ).toEqual([
    [null, plain.length],
    ['gzip', gzip.length],
  ])
})

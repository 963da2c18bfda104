import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { splitSitemap } from '~/shop/audience/feeds/sitemap'
import { mockApi } from '~/testing/mock-api'
import { loader } from './sitemap'

const FIXED_PAGES = 5

function stockShop(count) {
  const products = Array.from({ length: count }, (_, index) => index + 1)
  const view = {
    products,
    productSlugs: products.map((id) => `piece-${id}`),
    collections: [],
    categories: [],
    pages: [],
    posts: [],
  }
  mockApi.use(http.get('/api/shop/sitemap', () => HttpResponse.json(view)))
}

const request = (query) =>
  loader({ request: new Request(`https://shop.example/sitemap.xml${query}`) })

async function read(query = '') {
  const xml = await (await request(query)).text()
  const addresses = [...xml.matchAll(/<loc>https?:..[^/]+(.*?)<\/loc>/g)].map(([, path]) => path)
  return { root: /<\/(\w+)>$/.exec(xml)[1], addresses }
}

test('up to 50,000 addresses are one file', async () => {
  stockShop(25_000 - FIXED_PAGES)
  const { root, addresses } = await read()
  expect([root, addresses.length]).toEqual(['urlset', 50_000])
})

test('more get an index, whose files have each address once', async () => {
  stockShop(25_001 - FIXED_PAGES)
  expect(await read()).toEqual({
    root: 'sitemapindex',
    addresses: ['/sitemap.xml?page=1', '/sitemap.xml?page=2'],
  })
  expect(new Set((await read('?page=1')).addresses).size).toBe(50_000)
  expect(await read('?page=2')).toEqual({
    root: 'urlset',
    addresses: ['/es/products/piece-24996', '/en/products/piece-24996'],
  })
})

test.each(['0', '2', '1.5', 'length'])('there is no page %s of a small sitemap', async (page) => {
  stockShop(1)
  expect((await request(`?page=${page}`)).status).toBe(404)
})

test('long addresses fill a file at 50 MB, with its opening and closing counted', () => {
  const runs = Array(6).fill({ bytes: 10 * 2 ** 20 })
  expect(splitSitemap(runs, 250).map(({ length }) => length)).toEqual([4, 2])
})

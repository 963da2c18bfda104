import assert from 'node:assert/strict'
import { once } from 'node:events'
import { get } from 'node:http'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { createGunzip } from 'node:zlib'
import { shopUrl, succeed, visitor } from '../../support/api'
import { asOwner } from '../../support/people'
import type { Stocked } from '../fill-shop'
import { peakMemory } from '../memory'
import type { Row } from '../table'

const READERS = 20
const MORE_MEGABYTES = 100
const FEED = '/es/feed.xml'

async function open(path: string, encoding: string) {
  const request = get(shopUrl + path, { agent: false, headers: { 'accept-encoding': encoding } })
  const [response] = await once(request, 'response')
  assert.equal(response.statusCode, 200)
  return response
}

/** Reads a file to its end, and counts the lines that start so. */
async function count(path: string, start: string, encoding = 'gzip'): Promise<number> {
  const response = await open(path, encoding)
  const input = response.headers['content-encoding'] ? response.pipe(createGunzip()) : response
  let [found, last] = [0, '']
  const lines = createInterface({ input }).on('line', (line) => {
    if (line.startsWith(start)) found++
    last = line
  })
  await once(lines, 'close')
  assert.match(last, /<\/(rss|urlset)>$/)
  return found
}

/** The longest that a cached page took until something else ended. */
async function longestWait(until: Promise<unknown>): Promise<number> {
  let [longest, isOver] = [0, false]
  void Promise.allSettled([until]).then(() => (isOver = true))
  for (; !isOver; await sleep(50)) {
    const start = performance.now()
    await (await fetch(`${shopUrl}/es/about`)).arrayBuffer()
    longest = Math.max(longest, performance.now() - start)
  }
  return longest
}

async function seconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return (performance.now() - start) / 1000
}

export async function feeds(products: Stocked[]): Promise<Row[]> {
  const variants = products.flatMap(({ variantIds }) => variantIds).length
  const readFeed = async (encoding?: string) =>
    assert.ok((await count(FEED, '<item>', encoding)) >= variants)
  // A shop that has just started is still reading its catalogue into memory.
  await succeed(visitor.get('/shop/products'))
  await (await fetch(`${shopUrl}/es/about`)).arrayBuffer()

  const { result, growth } = await peakMemory(async () => {
    // One more asks first, and never reads its answer.
    const stalled = open(FEED, 'identity')
    const waitMs = longestWait(stalled)
    const building = seconds(() => stalled)
    const all = await seconds(() =>
      Promise.all(Array.from({ length: READERS }, (_, at) => readFeed(at ? 'gzip' : 'identity'))),
    )
    assert.ok((await count('/sitemap.xml', '<url>')) >= 2 * products.length)
    ;(await stalled).destroy()
    return { all, built: await building, waitMs: await waitMs }
  })

  const { id, name } = products.at(-1)
  const owner = await asOwner()
  const rename = (es: string) => succeed(owner.patch(`/staff/products/${id}`, { name: { es } }))
  await rename(`${name} bis`)
  const again = await seconds(async () => (await open(FEED, 'gzip')).destroy())
  await rename(name)

  const more = growth.storefront + growth.cms
  return [
    [
      `${READERS} readers of the feed, and the sitemap`,
      `${growth.storefront.toFixed(0)} MB more in the storefront, ${growth.cms.toFixed(0)} in the CMS`,
      `${MORE_MEGABYTES} MB`,
      more < MORE_MEGABYTES,
    ],
    [
      'The feed: built, and read by all',
      `${result.built.toFixed(1)} s, ${result.all.toFixed(1)} s`,
      '',
    ],
    [
      'Slowest page while it is built',
      `${result.waitMs.toFixed(0)} ms`,
      '2 s',
      result.waitMs < 2000,
    ],
    ['The feed starts again after an edit', `${again.toFixed(2)} s`, '2 s', again < 2],
  ]
}

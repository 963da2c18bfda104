import assert from 'node:assert/strict'
import { Pool } from 'undici'
import { shopUrl } from '../../support/api'
import { sameProductPage } from '../browsing'
import { checkouts } from '../buying'
import { jobsDone, type Stocked } from '../fill-shop'
import { load, type Measure } from '../load'
import type { Row } from '../table'

const CRAWLERS = 200
const SHOPPERS = 2
const TARGET_MS = 2000

type PathOf = (turn: number) => string

/** They never pause, whatever they are told. Gives how long each refusal took. */
async function crawl(pathOf: PathOf, signal: AbortSignal) {
  const pool = new Pool(shopUrl, { connections: CRAWLERS })
  const refusalsMs: number[] = []
  let asked = 0

  async function keepAsking(): Promise<void> {
    while (!signal.aborted) {
      const start = performance.now()
      const { statusCode, headers, body } = await pool.request({
        method: 'GET',
        path: pathOf(asked++),
        headers: { 'accept-encoding': 'br' },
      })
      await body.dump()
      assert.ok([200, 404, 503].includes(statusCode), `A crawler got ${statusCode}`)
      if (statusCode !== 503) continue
      assert.ok(Number(headers['retry-after']) > 0)
      refusalsMs.push(performance.now() - start)
    }
  }
  await Promise.all(Array.from({ length: CRAWLERS }, keepAsking)).finally(() => pool.close())
  return { served: asked - refusalsMs.length, refusalsMs: refusalsMs.sort((a, b) => a - b) }
}

async function shopAmong(title: string, pathOf: PathOf, products: Stocked[]): Promise<Row[]> {
  await jobsDone()
  const [browsed, ...bought] = products.slice(0, 25)
  await (await fetch(`${shopUrl}/es/products/${browsed.id}`)).text()
  const { work, verify } = checkouts(bought)
  const done = new AbortController()
  const [{ served, refusalsMs }, [pages, orders]] = await Promise.all([
    crawl(pathOf, done.signal),
    Promise.all([
      load(shopUrl, sameProductPage([browsed]), SHOPPERS),
      load(shopUrl, work, SHOPPERS),
    ]).finally(() => done.abort()),
  ])
  await verify()

  const slowest = (work: string, { p99Ms }: Measure): Row => [
    `${title}: ${work}, 99th percentile`,
    `${p99Ms.toFixed(0)} ms`,
    `${TARGET_MS} ms`,
    p99Ms < TARGET_MS,
  ]
  const medianMs = refusalsMs[Math.floor(refusalsMs.length / 2)] ?? 0
  return [
    [title, `${served} served, ${refusalsMs.length} refused in ${medianMs.toFixed(0)} ms`, ''],
    slowest('a cached page', pages),
    slowest('a checkout', orders),
  ]
}

export async function crawlers(products: Stocked[]): Promise<Row[]> {
  const page: PathOf = (turn) => `/en/products/${products[turn % products.length].id}`
  const others: PathOf = (turn) =>
    [
      `/missing-${turn}.php`,
      `/es/orders/missing-${turn}`,
      `/es/search?q=lino&maxPrice=${10_000 + turn}`,
      `/api/shop/products?minPrice=${turn}`,
      `/api/products?limit=24&page=${1 + (turn % 50)}`,
    ][turn % 5]
  return [
    ...(await shopAmong(`${CRAWLERS} crawlers of pages`, page, products)),
    ...(await shopAmong(`${CRAWLERS} crawlers of 404s, searches and the API`, others, products)),
  ]
}

import assert from 'node:assert/strict'
import { CATEGORIES, WORDS } from './catalogue'
import { db, type Stocked } from './fill-shop'
import { json, type Reply, type Work } from './load'

const PAGE = 24

// Shared by every kind of "different" query, and never reset, so that none comes twice in a run.
let asked = 0

function cheapestFirst(products: Stocked[], category: string): Stocked[] {
  return products
    .filter((product) => product.category === category)
    .sort((a, b) => a.price - b.price || a.id - b.id)
}

function checkList(reply: Reply, expected: Stocked[], skipped = 0): void {
  const { total, items } = json(reply)
  const brief = ({ id, name, price }) => `${id} ${name} ${price}`
  assert.equal(total, expected.length - skipped)
  const page = expected.slice(skipped, skipped + PAGE)
  assert.equal(items.map(brief).join(), page.map(brief).join())
}

function checkPage(reply: Reply, products: Stocked[]): void {
  assert.equal(reply.status, 200)
  const html = reply.text()
  for (const { name } of products) assert.ok(html.includes(name), `The page lacks ${name}`)
}

/** An answer is read in full once. After that, the same bytes are as right as they were. */
function repeat(pages: { path: string; check: (reply: Reply) => void }[]): Work {
  const checked = new Map<string, Buffer>()
  return async (ask, turn) => {
    const { path, check } = pages[turn % pages.length]
    const reply = await ask(path)
    if (checked.get(path)?.equals(reply.bytes)) return
    check(reply)
    checked.set(path, reply.bytes)
  }
}

export async function payloadList(products: Stocked[]): Promise<Work> {
  const category = await db.collection('categories').findOne({ slug: 'tops' })
  const path = `/api/products?where[category][equals]=${category._id}&sort=number&limit=${PAGE}&depth=0&locale=es`
  const expected = cheapestFirst(products, 'tops').sort((a, b) => a.id - b.id)
  const check = (reply: Reply) => {
    const { totalDocs, docs } = json(reply)
    assert.equal(totalDocs, expected.length)
    assert.deepEqual(
      docs.map(({ name }) => name),
      expected.slice(0, PAGE).map(({ name }) => name),
    )
  }
  return repeat([{ path, check }])
}

function listOf(products: Stocked[], category: string) {
  const expected = cheapestFirst(products, category)
  const path = `/api/shop/products?category=${category}&sort=price-low&limit=${PAGE}&locale=es`
  return { path, check: (reply: Reply) => checkList(reply, expected) }
}

function cataloguePageOf(products: Stocked[], category: string) {
  const expected = cheapestFirst(products, category).slice(0, 12)
  const path = `/es/products?category=${category}&sort=price-low`
  return { path, check: (reply: Reply) => checkPage(reply, expected) }
}

function pageOf(product: Stocked) {
  return {
    path: `/es/products/${product.id}`,
    check: (reply: Reply) => checkPage(reply, [product]),
  }
}

export const sameList = (products: Stocked[]) => repeat([listOf(products, 'tops')])
export const sameCataloguePage = (products: Stocked[]) =>
  repeat([cataloguePageOf(products, 'tops')])
export const sameProductPage = (products: Stocked[]) => repeat([pageOf(products[0])])

/** Every category, as a page and as a list, and the pages of the products that are being bought. */
export function manyPages(products: Stocked[], popular: Stocked[]): Work {
  return repeat([
    ...CATEGORIES.map((category) => listOf(products, category)),
    ...CATEGORIES.map((category) => cataloguePageOf(products, category)),
    ...popular.map(pageOf),
  ])
}

export function differentLists(products: Stocked[]): Work {
  const lists = CATEGORIES.map((category) => cheapestFirst(products, category))
  // The load shares the servers' cores, so its own search must not grow slow with the catalogue.
  const prices = lists.map((list) => Int32Array.from(list, ({ price }) => price))
  return async (ask) => {
    const index = ++asked % CATEGORIES.length
    const minPrice = 10_000 + ((asked * 7919) % 180_001)
    const query = `category=${CATEGORIES[index]}&minPrice=${minPrice}&sort=price-low&limit=${PAGE}`
    const reply = await ask(`/api/shop/products?${query}&locale=es`)
    assert.ok(!reply.isHit)
    const cheaper = prices[index].findIndex((price) => price >= minPrice)
    checkList(reply, lists[index], cheaper)
  }
}

/** Two words of a name, under a price cap that excludes nothing but is new each time. */
export function differentSearches(products: Stocked[]): Work {
  const matches = new Map<string, Set<number>>()
  for (const { id, words } of products) {
    for (const [index, word] of words.entries()) {
      const pair = `${word} ${words[(index + 1) % WORDS.length]}`
      matches.set(pair, (matches.get(pair) ?? new Set<number>()).add(id))
    }
  }
  const pairs = [...matches.keys()]
  return async (ask) => {
    const q = pairs[++asked % pairs.length]
    const query = `q=${encodeURIComponent(q)}&maxPrice=${1_000_000 + asked}&limit=${PAGE}`
    const reply = await ask(`/api/shop/products?${query}&locale=es`)
    const [{ total, items }, expected] = [json(reply), matches.get(q)]
    assert.ok(!reply.isHit)
    assert.equal(total, expected.size, q)
    assert.equal(items.filter(({ id }) => expected.has(id)).length, Math.min(total, PAGE), q)
  }
}

/** From the last product back, since other work asks for the first ones. */
export function differentPages(products: Stocked[]): Work {
  return async (ask, turn) => {
    const product = products[products.length - 1 - turn]
    const reply = await ask(pageOf(product).path)
    assert.ok(!reply.isHit)
    checkPage(reply, [product])
  }
}

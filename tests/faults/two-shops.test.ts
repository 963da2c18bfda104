import { expect, it } from 'vitest'
import { succeed, unique } from '../support/api'
import { audit, printFigures } from './support/audit'
import { buy, createProduct, newPurchase, submit } from './support/buyers'
import { eventually } from './support/eventually'
import { startShop } from './support/shop'

/** Far less than the five minutes for which a page is kept, so only news of a change meets it. */
const SOON_MS = 15_000

async function startTwoShops(variables = {}) {
  const first = await startShop(variables)
  return [first, await startShop({ ...variables, DATABASE_URI: first.databaseUri })]
}

async function search(shop, text) {
  const { items } = await succeed(shop.visitor('GET', `/shop/products?locale=en&q=${text}`))
  return items.map(({ id }) => id)
}

async function expectChangesToShow(writer, reader) {
  const { id, name } = await createProduct(writer)
  const readPage = () => fetch(`${reader.url}/en/products/${id}`)
  await eventually(async () => expect(await search(reader, name.en)).toContain(id), SOON_MS)
  await eventually(async () =>
    expect((await readPage()).headers.get('Cache-Status')).toContain('hit'),
  )

  const en = unique('Renamed')
  await succeed(writer.owner('PATCH', `/staff/products/${id}`, { name: { ...name, en } }))
  await eventually(async () => {
    expect(await (await readPage()).text()).toContain(en)
    expect(await search(reader, en)).toContain(id)
  }, SOON_MS)

  await succeed(writer.owner('PATCH', `/staff/products/${id}`, { visible: false }))
  await eventually(async () => {
    expect((await readPage()).status).toBe(404)
    expect(await search(reader, en)).not.toContain(id)
  }, SOON_MS)
}

it('agrees on pages and search, sells exactly the stock, and sends each email once', async () => {
  const shops = await startTwoShops()
  await expectChangesToShow(shops[0], shops[1])
  await expectChangesToShow(shops[1], shops[0])

  const product = await createProduct(shops[0], 21)

  const twin = newPurchase(product)
  const [answer, other] = await Promise.all(shops.map((shop) => submit(shop, twin)))
  expect(other.body).toEqual(answer.body)

  const race = await Promise.all(Array.from({ length: 50 }, (_, n) => buy(shops[n % 2], product)))
  const sold = race.filter(({ answer }) => answer.status === 201)
  expect(sold).toHaveLength(20)
  expect(race.filter(({ answer }) => answer.body.error?.code === 'out_of_stock')).toHaveLength(30)

  const figures = await audit(shops, product, [{ ...twin, answer }, ...sold])
  expect(figures.twice).toBe(0)
  for (const { mail } of shops) expect(mail.received).not.toHaveLength(0)
  const notices = shops.flatMap(({ mail }) => mail.to('owner@example.com')).map(({ text }) => text)
  expect(notices.length).toBeGreaterThanOrEqual(21)
  expect(new Set(notices).size).toBe(notices.length)
  printFigures('Two shops, 51 buyers for 21 units', figures)
})

it('counts a rate limit across both', async () => {
  const shops = await startTwoShops({ RATE_LIMITS: 'on' })
  const guess = { email: 'ana@example.com', password: 'not-her-password' }
  const statuses = []
  for (let sent = 0; sent < 12; sent++)
    statuses.push((await shops[sent % 2].visitor('POST', '/users/login', guess)).status)
  expect(statuses).toEqual([...Array(10).fill(401), 429, 429])
})

import { MongoClient } from 'mongodb'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { succeed, unique } from '../support/api'
import { closeAnyTill } from '../support/books'
import { asOwner } from '../support/people'
import { queriesDuring } from '../support/profiler'
import { copyOrders, removeCopiedOrders } from '../support/stored-orders'

// Its orders are in 2004, where no other test's are.

const mongo = new MongoClient(process.env.DATABASE_URI)
const db = mongo.db()
const surname = `Núñez${unique()}`
const typed = surname.replace('Núñez', 'NUNEZ')
const PEOPLE = 60
const SOUGHT = 5
let orders

const person = (index) => ({
  name: index < SOUGHT ? `María ${surname}` : `Otra persona ${index}`,
  email: `${index}@indexes.example.com`,
  phone: index < SOUGHT ? '+525573910482' : '+525500000000',
})

beforeAll(async () => {
  orders = await copyOrders(db, PEOPLE, (index) => ({
    buyer: person(index),
    createdAt: new Date(Date.UTC(2004, 5, 1 + index, 18)),
  }))
  await db.collection('customers').insertMany(orders.map(({ buyer }) => ({ ...buyer })))
})

afterAll(async () => {
  await removeCopiedOrders(db)
  await db.collection('customers').deleteMany({ email: /@indexes\.example\.com$/ })
  await mongo.close()
})

const search = async (list, query) =>
  succeed((await asOwner()).get(`/staff/${list}?${new URLSearchParams(query)}`))

test.each(
  ['orders', 'customers'].flatMap((list) => [
    [list, 'a surname', typed],
    [list, 'the middle of a word', typed.slice(2, -1)],
    [list, 'a phone', '55 7391 0482'],
    [list, 'the end of a phone', '3910482'],
  ]),
)('a search of %s by %s opens only those that it finds', async (list, _, q) => {
  const queries = await queriesDuring(db, list, async () => {
    expect((await search(list, { q })).total).toBe(SOUGHT)
  })

  const searches = queries.filter(({ command }) => JSON.stringify(command).match(/regex|truncated/))
  expect(searches).toHaveLength(1)
  expect(searches[0].planSummary).toMatch(/^IXSCAN/)
  expect(searches[0].docsExamined).toBeLessThanOrEqual(SOUGHT)
})

test('what a search finds comes in pages, newest first, whichever fields its words are in', async () => {
  const q = `indexes.example ${typed} maria 0482`
  const pages = [1, 2, 3, 100_000].map((page) => ({ q, page, limit: 3 }))
  const found = (list) => Promise.all(pages.map((query) => search(list, query)))
  const expected = [[4, 3, 2], [1, 0], [], []].map((indexes) => ({
    total: SOUGHT,
    pages: 2,
    items: indexes.map((index) => ({ email: person(index).email })),
  }))

  expect(await found('customers')).toMatchObject(expected)
  expect(await found('orders')).toMatchObject(
    expected.map((page) => ({ ...page, items: page.items.map((customer) => ({ customer })) })),
  )
})

test('the dashboard opens no order but those cancelled later, and writes nothing to disk', async () => {
  const path = '/staff/dashboard?from=2004-01-01&to=2004-12-31'
  const queries = await queriesDuring(db, 'orders', async () => {
    const { figures } = await succeed((await asOwner()).get(path))
    expect(figures).toMatchObject({ orders: PEOPLE })
  })

  const ofPeriod = queries.filter(({ command }) => JSON.stringify(command).includes('2005-01-01'))
  const cancelled = await db.collection('book-entries').countDocuments({ kind: 'cancelled' })
  expect(ofPeriod).toHaveLength(2)
  expect(ofPeriod[0].docsExamined).toBe(0)
  expect(ofPeriod[1].docsExamined).toBeLessThanOrEqual(cancelled)
  expect(ofPeriod.filter(({ usedDisk }) => usedDisk)).toEqual([])
})

test('an open till looks for refunds only in the orders changed since it opened', async () => {
  const owner = await asOwner()
  await closeAnyTill()
  await succeed(owner.post('/staff/tills', { float: 0 }))
  const queries = await queriesDuring(db, 'orders', () => succeed(owner.get('/staff/tills')))
  await closeAnyTill()

  const [search] = queries.filter(({ command }) => command.filter?.refundDue)
  expect(search.planSummary).toMatch(/^IXSCAN/)
  expect(search.docsExamined).toBeLessThan(PEOPLE)
})

import { randomUUID } from 'node:crypto'
import { MongoClient } from 'mongodb'
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { succeed, unique, visitor } from '../support/api'
import { stockOf } from '../support/catalog'
import { spawnCms } from '../support/cms-server'
import { act, createDiscount, orderBody, staffOrder, submitOrder } from '../support/orders'
import { payAgain, runExpiry } from '../support/payments'
import { asOwner } from '../support/people'
import { createSizes } from '../support/rush'

// Crowds, at the shared shop and at a second server on its database, which has its limits on.

const HOUR_MS = 3_600_000
const cms = await spawnCms({ RATE_LIMITS: 'on' })
const mongo = new MongoClient(process.env.DATABASE_URI)
const owner = await asOwner()
const sizes = await createSizes(12, { stock: 30 })
const untracked = await createSizes(11, { stock: null })
await vi.waitFor(async () => expect((await fetch(`${cms.url}/api/health`)).ok).toBe(true), 60_000)

afterAll(async () => {
  await Promise.all([cms.kill(), mongo.close()])
  for (const { remove } of [sizes, untracked]) await remove()
})

const times = (count, act) => Promise.all(Array.from({ length: count }, (_, turn) => act(turn)))
const accepted = (answers) => answers.filter(({ status }) => status === 201)
const refusals = (answers) => answers.flatMap(({ body }) => body.error?.code ?? [])
const buyer = () => ({ name: 'Clienta', email: `${unique()}@example.com`, phone: '5512345678' })
const oneOf = (turn) => [{ variantId: sizes.variantIds[turn % 12], quantity: 1 }]
const units = (...quantities) =>
  quantities.map((quantity, line) => ({ variantId: untracked.variantIds[line], quantity }))
const usesOf = async ({ id }) => (await succeed(owner.get(`/discounts/${id}`))).uses

async function post(path, body, from) {
  const response = await fetch(`${cms.url}/api${path}`, {
    method: 'POST',
    headers: { 'X-Forwarded-For': from, 'Idempotency-Key': randomUUID() },
    body: JSON.stringify(body),
  })
  return { status: response.status, headers: response.headers, body: await response.json() }
}

const orderFrom = async (from, lines, changes?) =>
  post('/shop/orders', await orderBody(lines, changes), from)

async function hoursToPay(order) {
  const { payBy, placedAt } = await succeed(visitor.get(`/shop/orders/${order.token}`))
  return Math.round((Date.parse(payBy) - Date.parse(placedAt)) / HOUR_MS)
}

/** The documents that an order's transaction writes. */
async function writtenBy(place) {
  const { operationTime } = await mongo.db().command({ ping: 1 })
  const { number } = await succeed(place())
  const inTransactions = [{ $match: { txnNumber: { $exists: true } } }]
  const stream = mongo.db().watch(inTransactions, { startAtOperationTime: operationTime })
  onTestFinished(() => stream.close())

  const changes = []
  const placing = () =>
    changes.find(({ ns, fullDocument }) => ns.coll === 'orders' && fullDocument?.number === number)
  const isAfter = ({ clusterTime }) => placing()?.clusterTime.lessThan(clusterTime)
  // A later transaction shows that all of the order's has been heard.
  await createDiscount()
  for await (const change of stream) {
    if (isAfter(change)) break
    changes.push(change)
  }
  return changes
    .filter(({ clusterTime }) => clusterTime.equals(placing().clusterTime))
    .map(({ ns, documentKey }) => `${ns.coll} ${documentKey._id}`)
}

test('buyers who share a product, a limited code and an address write no document in common', async () => {
  const { code: discountCode } = await createDiscount({ maxUses: 500, maxUsesPerCustomer: 1 })
  const [from, { variantIds, remove }] = [unique(), await createSizes(2, { stock: 1 })]
  onTestFinished(remove)
  const lastUnit = (variantId) => () =>
    orderFrom(from, [{ variantId, quantity: 1 }], { discountCode })

  const first = await writtenBy(lastUnit(variantIds[0]))
  const second = await writtenBy(lastUnit(variantIds[1]))

  expect(first).toContainEqual(expect.stringMatching(/^stock-levels /))
  expect(first.filter((document) => second.includes(document))).toEqual([])
})

describe('a code at two servers', () => {
  async function crowd(count, changes) {
    const body = await orderBody(oneOf(0), changes)
    return times(count, (turn) => {
      const own = { ...body, lines: oneOf(turn), customer: changes.customer ?? buyer() }
      return turn % 2 ? submitOrder(own) : post('/shop/orders', own, unique())
    })
  }

  test('gives exactly its uses, and then those that a cancellation or a higher limit adds', async () => {
    const discount = await createDiscount({ maxUses: 70 })
    const changes = { discountCode: discount.code }

    const answers = await crowd(84, changes)

    expect(refusals(answers)).toEqual(Array(14).fill('discount_unavailable'))
    expect(await usesOf(discount)).toBe(70)
    for (const variantId of sizes.variantIds) {
      const { quantity, moved } = await stockOf(variantId)
      expect(quantity).toBe(moved)
    }

    for (const { body } of accepted(answers).slice(0, 2)) await succeed(act(body, 'cancel'))
    expect(await usesOf(discount)).toBe(68)
    await succeed(owner.patch(`/discounts/${discount.id}`, { maxUses: 71 }))
    expect(accepted(await crowd(12, changes))).toHaveLength(3)
    expect(await usesOf(discount)).toBe(71)
  })

  test('holds its limit for each customer, whatever they buy', async () => {
    const { code } = await createDiscount({ maxUsesPerCustomer: 2 })
    const customer = buyer()
    // With a record already, so that making it is not what their orders conflict on.
    await succeed(submitOrder(await orderBody(oneOf(0), { customer })))

    const answers = await crowd(8, { discountCode: code, customer })

    expect(refusals(answers)).toEqual(Array(6).fill('discount_unavailable'))
  })
})

describe('one address', () => {
  test('lets 150 buyers quote a code and buy, and gives the later ones under a day to pay', async () => {
    const [from, { code: discountCode }] = [unique(), await createDiscount()]
    const body = await orderBody(oneOf(0), { discountCode })
    const cart = (turn) => ({ ...body, lines: oneOf(turn), customer: buyer() })

    const quotes = await times(150, (turn) => post('/shop/quote', cart(turn), from))
    const answers = await times(150, (turn) => post('/shop/orders', cart(turn), from))

    expect([...refusals(quotes), ...refusals(answers)]).toEqual([])
    const hours = await Promise.all(answers.map(({ body }) => hoursToPay(body)))
    expect(hours.filter((each) => each !== 72 && (each < 3 || each > 21))).toEqual([])
    const long = hours.filter((each) => each === 72).length
    // Small orders take no turns, so those being written as the allowance ends still get it.
    expect(long).toBeGreaterThanOrEqual(30)
    expect(long).toBeLessThan(30 + 16)
  }, 120_000)

  test.each(['card', 'in-store'])('takes a first order of 101 units, by %s', async (payment) => {
    const [from, customer] = [unique(), buyer()]
    expect((await orderFrom(from, units(99, 2), { payment, customer })).status).toBe(201)

    const more = await orderFrom(from, units(1), { payment, customer })
    expect(more.body.error.code).toBe('too_many_unpaid')
    expect(Number(more.headers.get('Retry-After'))).toBeGreaterThan(3000)
  })

  test('holds 200 units for days at most, under however many emails, even at once', async () => {
    const from = unique()

    const answers = await times(5, (turn) =>
      orderFrom(from, [{ variantId: untracked.variantIds[turn], quantity: 99 }]),
    )

    const hours = await Promise.all(answers.map(({ body }) => hoursToPay(body)))
    expect(hours.toSorted()).toEqual([3, 3, 3, 72, 72])
  })

  test('gets its full time back by paying, and not by changing how it will pay', async () => {
    const from = unique()
    const first = await succeed(orderFrom(from, units(99, 99)))
    const second = await succeed(orderFrom(from, units(9), { payment: 'card' }))
    expect(await hoursToPay(second)).toBe(1)
    expect(await staffOrder(second)).toMatchObject({ isHoldShort: false })

    await succeed(payAgain(second, 'in-store'))
    expect(await hoursToPay(second)).toBe(3)
    expect(await staffOrder(second)).toMatchObject({ isHoldShort: true })

    await succeed(act(first, 'pay'))
    expect(await hoursToPay(await succeed(orderFrom(from, units(9))))).toBe(72)
  })

  test('cannot renew a hoard that has lapsed, and its neighbours still buy', async () => {
    const from = unique()
    await succeed(orderFrom(from, units(99, 99, 2)))
    const hoard = await succeed(orderFrom(from, units(...Array(11).fill(99))))
    await runExpiry([hoard])
    expect(await staffOrder(hoard)).toMatchObject({ paymentStatus: 'expired' })

    const again = await orderFrom(from, units(99))

    expect([again.status, again.body.error.code]).toEqual([429, 'network_holds_too_much'])
    expect(Math.round(Number(again.headers.get('Retry-After')) / 3600)).toBe(24)
    expect((await orderFrom(from, units(2))).status).toBe(201)
  })
})

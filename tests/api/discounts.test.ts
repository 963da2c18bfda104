import path from 'node:path'
import { MongoClient, ObjectId } from 'mongodb'
import { expect, onTestFinished, test } from 'vitest'
import { succeed, unique, visitor } from '../support/api'
import { createProduct, stockOf } from '../support/catalog'
import { act, buy, createDiscount, orderBody, staffOrder, submitOrder } from '../support/orders'
import { asOwner } from '../support/people'
import { ROOT, runNode } from '../support/run-node'

const owner = await asOwner()
const { variantId } = await createProduct({ price: 50_000, stock: null })
const lines = [{ variantId, quantity: 1 }]
const quote = async ({ code }, changes = {}) =>
  (
    await visitor.post('/shop/quote?locale=en', {
      lines,
      delivery: 'standard',
      discountCode: code,
      ...changes,
    })
  ).body
const usesOf = async ({ id }) => (await succeed(owner.get(`/discounts/${id}`))).uses
const daysAway = (days) => new Date(Date.now() + days * 86_400_000).toISOString()

test('a code is read however it is typed, and spread over the lines to the centavo', async () => {
  const { code } = await createDiscount({ kind: 'amount', amount: 100 })
  const products = await Promise.all([1, 2, 3].map(() => createProduct({ price: 1000 })))
  const three = products.map(({ variantId }) => ({ variantId, quantity: 1 }))

  const priced = await quote(
    { code: ` ${code.toLowerCase()} ` },
    { lines: three, delivery: 'pickup' },
  )

  expect(priced).toMatchObject({ discountCode: code, discount: 100, total: 2900 })
  expect(priced.lines.map(({ discount }) => discount).toSorted()).toEqual([33, 33, 34])
})

test('a percent and free shipping each take off their own part', async () => {
  expect(await quote(await createDiscount({ percent: 15 }))).toMatchObject({
    discount: 7500,
    shipping: 9900,
  })
  expect(await quote(await createDiscount({ kind: 'free-shipping' }))).toMatchObject({
    discount: 0,
    shipping: 0,
  })
})

test.each([
  [{ active: false }, /don’t recognize/],
  [{ endsAt: daysAway(-1) }, /expired/],
  [{ minimum: 50_001 }, /minimum/],
])('a code with %j is refused, with the reason', async (fields, reason) => {
  const { error } = await quote(await createDiscount(fields))
  expect(error).toMatchObject({
    code: 'discount_unavailable',
    fields: { discountCode: expect.stringMatching(reason) },
  })
})

test('twenty buyers racing for a single-use code use it once, and cancelling frees it', async () => {
  const discount = await createDiscount({ maxUses: 1 })
  const product = await createProduct({ stock: 30 })
  const bodies = await Promise.all(
    Array.from({ length: 20 }, () =>
      orderBody([{ variantId: product.variantId, quantity: 1 }], { discountCode: discount.code }),
    ),
  )

  const answers = await Promise.all(bodies.map((body) => submitOrder(body)))

  expect(answers.filter(({ body }) => body.error?.code === 'discount_unavailable')).toHaveLength(19)
  expect([await usesOf(discount), (await stockOf(product.variantId)).quantity]).toEqual([1, 29])

  await succeed(act(answers.find(({ status }) => status === 201).body, 'cancel'))
  expect(await usesOf(discount)).toBe(0)
})

test('a limit for each customer holds against their simultaneous orders, and not against others', async () => {
  const { code } = await createDiscount({ maxUsesPerCustomer: 1 })
  const customer = { name: 'Clienta', email: `${unique()}@example.com`, phone: '5512345678' }
  const body = await orderBody(lines, { discountCode: code, customer })

  const answers = await Promise.all([1, 2, 3].map(() => submitOrder(body)))

  expect(answers.map(({ status }) => status).toSorted()).toEqual([201, 409, 409])
  expect((await buy(variantId, 1, { discountCode: code })).total).toBe(45_000)
})

test('its uses show, filter and sort at once, in REST and GraphQL, and an edit leaves them alone', async () => {
  const [twice, once] = [await createDiscount(), await createDiscount()]
  for (const { code } of [twice, once, twice]) await buy(variantId, 1, { discountCode: code })
  const both = `/discounts?where[id][in]=${once.id},${twice.id}`
  const found = async (query) =>
    (await succeed(owner.get(both + query))).docs.map(({ uses }) => uses)

  expect(await found('&sort=-uses')).toEqual([2, 1])
  await buy(variantId, 1, { discountCode: twice.code })
  expect(await found('&where[uses][greater_than]=2&select[uses]=true')).toEqual([3])

  await succeed(owner.patch(`/discounts/${twice.id}`, { percent: 20, uses: 0 }))
  await buy(variantId, 1, { discountCode: twice.code })
  const where = `{ code: { equals: "${twice.code}" }, uses: { equals: 4 } }`
  const { data } = await owner.graphql(`{ Discounts(where: ${where}) { docs { uses } } }`)
  expect(data.Discounts.docs).toEqual([{ uses: 4 }])
})

test('uses that were stored on the discount itself still count after the upgrade', async () => {
  const mongo = new MongoClient(process.env.DATABASE_URI)
  onTestFinished(() => mongo.close())
  const discount = await createDiscount({ maxUses: 3 })
  const stored = mongo.db().collection('discounts')
  await stored.updateOne({ _id: new ObjectId(discount.id) }, { $set: { uses: 2 } })

  const script = path.join(ROOT, 'tests/support/recount-uses.ts')
  const run = await runNode(['--conditions=production', '--import=tsx', script], {
    cwd: path.join(ROOT, 'cms'),
  })

  expect(run).toMatchObject({ status: 0 })
  await buy(variantId, 1, { discountCode: discount.code })
  expect(await usesOf(discount)).toBe(3)
  expect((await quote(discount)).error.code).toBe('discount_unavailable')
})

test('an order that costs nothing is paid at once', async () => {
  const { code } = await createDiscount({ percent: 100 })
  expect(await staffOrder(await buy(variantId, 1, { discountCode: code }))).toMatchObject({
    total: 0,
    paymentStatus: 'paid',
  })
})

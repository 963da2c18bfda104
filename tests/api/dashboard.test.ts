import { MongoClient } from 'mongodb'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { succeed, unique } from '../support/api'
import { on, undate } from '../support/books'
import { createProduct } from '../support/catalog'
import { act, buy } from '../support/orders'
import { asNew, asOwner } from '../support/people'

// Its orders are moved to the turn of 2011, where no other test's are. Mexico City is at UTC-6.

const mongo = new MongoClient(process.env.DATABASE_URI)
const pathOf = (from, to = from) => `/staff/dashboard?from=${from}&to=${to}&locale=en`
const show = async (from, to?) => succeed((await asOwner()).get(pathOf(from, to)))
const withSales = ({ chart }) => chart.bars.filter(({ sales }) => sales > 0)
let vase, scarf

async function placeAt(moment, product, quantity, customer, ...actions) {
  await on(mongo.db(), moment, async () => {
    const order = await buy(product.variantId, quantity, customer && { customer })
    for (const [action, body] of actions) await succeed(act(order, action, body))
  })
}

beforeAll(async () => {
  vase = await createProduct({ price: 500_00, stock: 50 })
  scarf = await createProduct({ price: 200_00, stock: 50 })
  const regular = { name: 'Clienta', email: `${unique()}@example.com`, phone: '5512345678' }
  const pay = ['pay']
  const refund = ['refund', { amount: 150_00, manual: true }]
  await placeAt('2010-12-30T23:59:59-06:00', scarf, 1, null, pay)
  await placeAt('2010-12-31T00:00:00-06:00', scarf, 3, regular, pay, refund)
  await placeAt('2010-12-31T12:00:00-06:00', vase, 4, null)
  await placeAt('2010-12-31T13:00:00-06:00', vase, 5, null, ['cancel', { restock: true }])
  await placeAt('2010-12-31T19:50:00-06:00', vase, 2, regular, pay)
  await placeAt('2011-01-01T00:00:00-06:00', vase, 1, null, pay)
})

afterAll(async () => {
  await undate(mongo.db(), '2012-01-01')
  await mongo.close()
})

test('an order at 19:50 on 31 December in Mexico City belongs to that day', async () => {
  expect(withSales(await show('2010-12-31'))).toContainEqual({
    at: '2010-12-31T19',
    sales: 1000_00,
  })
  expect(withSales(await show('2010-12-31', '2011-01-01'))).toEqual([
    { at: '2010-12-31', sales: 1450_00 },
    { at: '2011-01-01', sales: 500_00 },
  ])
  expect(withSales(await show('2010-07-01', '2011-06-30'))).toEqual([
    { at: '2010-12', sales: 1650_00 },
    { at: '2011-01', sales: 500_00 },
  ])
})

test('sales are paid less refunded, and unpaid or cancelled orders sell nothing', async () => {
  const { figures, before, popularProducts } = await show('2010-12-31')
  expect(figures).toEqual({ sales: 1450_00, orders: 3, products: 5, customers: 2 })
  expect(before).toEqual({
    period: { from: '2010-12-30', to: '2010-12-30' },
    figures: { sales: 200_00, orders: 1, products: 1, customers: 1 },
  })
  expect(popularProducts).toMatchObject([
    { id: scarf.id, name: scarf.name.en, units: 3 },
    { id: vase.id, name: vase.name.en, units: 2 },
  ])
})

test('a best seller that was deleted goes by its name in the orders', async () => {
  const gone = await createProduct({ stock: 5 })
  await placeAt('2011-09-09T12:00:00-06:00', gone, 2, null, ['pay'])
  await succeed((await asOwner()).delete(`/products?where[number][equals]=${gone.id}`))
  expect((await show('2011-09-09')).popularProducts).toEqual([
    { id: gone.id, name: gone.name.en, picture: null, units: 2 },
  ])
})

test('this month is compared with the same dates of the month before', async () => {
  const path = `${pathOf('2011-03-01', '2011-03-10')}&preset=month`
  const { before } = await succeed((await asOwner()).get(path))
  expect(before.period).toEqual({ from: '2011-02-01', to: '2011-02-10' })
})

test('what needs attention is counted whatever the period', async () => {
  const { attention, recentOrders, figures } = await show('2005-01-01')
  expect(figures).toEqual({ sales: 0, orders: 0, products: 0, customers: 0 })
  expect(attention.confirm).toBeGreaterThanOrEqual(1)
  expect(attention.ship).toBeGreaterThanOrEqual(4)
  expect(recentOrders).toHaveLength(5)
})

test('only owners get the checklist, where the demo’s examples don’t count as done', async () => {
  const { setup } = await show('2005-01-01')
  expect(setup).toMatchObject({ hasDemo: true, done: { product: true, contact: false } })
  const staff = await asNew('staff')
  expect((await succeed(staff.get(pathOf('2005-01-01')))).setup).toBeNull()
})

test('a period that can’t be is refused, naming the field', async () => {
  const { status, body } = await (await asOwner()).get(pathOf('2011-01-02', '2011-01-01'))
  expect(status).toBe(400)
  expect(body.error.fields).toEqual({ to: 'It can’t be before the start date.' })
})

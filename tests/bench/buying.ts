import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { shopUrl } from '../support/api'
import { createProduct, stockOf } from '../support/catalog'
import { db, type Stocked } from './fill-shop'
import { connect, json, type Ask, type Reply, type Work } from './load'
import { OFF_EVERY_ORDER, onSale } from './promotions'

const RACE = { buyers: 200, units: 50, price: 50_000 }

const cartOf = (variantId: string) => ({ lines: [{ variantId, quantity: 1 }], delivery: 'pickup' })

export function order(
  ask: Ask,
  variantId: string,
  expectedTotal: number,
  discountCode?: string,
): Promise<Reply> {
  const key = randomUUID()
  const customer = { name: 'Clienta de prueba', email: `${key}@example.com`, phone: '5512345678' }
  const terms = { payment: 'in-store', expectedTotal, discountCode, locale: 'es' }
  return ask('/api/shop/orders', {
    headers: { 'idempotency-key': key },
    body: { ...cartOf(variantId), ...terms, customer },
  })
}

/** `verify` then checks that the database has each order that was acknowledged, and its stock. */
export function checkouts(products: Stocked[]): { work: Work; verify: () => Promise<void> } {
  const variants = products.flatMap(({ variantIds, price }) =>
    variantIds.map((variantId) => ({ variantId, price })),
  )
  const numbers: number[] = []
  return {
    async work(ask, turn) {
      const { variantId, price } = variants[(turn * 7) % variants.length]
      const total = price - OFF_EVERY_ORDER
      assert.equal(json(await ask('/api/shop/quote', { body: cartOf(variantId) })).total, total)
      const placed = json(await order(ask, variantId, total), 201)
      assert.equal(placed.total, total)
      numbers.push(placed.number)
    },
    async verify() {
      const ids = await db.collection('orders').distinct('_id', { number: { $in: numbers } })
      const taken = { order: { $in: ids }, delta: -1 }
      assert.equal(ids.length, numbers.length)
      assert.equal(await db.collection('stock-movements').countDocuments(taken), numbers.length)
    },
  }
}

export async function raceForStock() {
  const { variantId } = await createProduct({ price: RACE.price, stock: RACE.units })
  const { ask, close } = connect(shopUrl, RACE.buyers)
  const start = performance.now()
  const replies = await Promise.all(
    Array.from({ length: RACE.buyers }, () =>
      order(ask, variantId, onSale(RACE.price) - OFF_EVERY_ORDER),
    ),
  ).finally(close)
  const seconds = (performance.now() - start) / 1000

  const withStatus = (status: number) => replies.filter((reply) => reply.status === status).length
  assert.deepEqual([withStatus(201), withStatus(409)], [RACE.units, RACE.buyers - RACE.units])
  assert.deepEqual(await stockOf(variantId), { quantity: 0, moved: 0 })
  const orders = await db.collection('orders').countDocuments({ 'lines.variantId': variantId })
  assert.equal(orders, RACE.units)
  return { buyers: RACE.buyers, orders, refused: withStatus(409), seconds }
}

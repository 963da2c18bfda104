import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { DAY_MS } from '@vitrina/shared/platform/durations'
import { addUp } from '@vitrina/shared/sales/totals'
import { MongoClient, ObjectId } from 'mongodb'
import { replayOrder } from '../../cms/src/modules/sales/books/order-entries'
import { shopUrl, succeed, visitor } from '../support/api'
import { act, buy } from '../support/orders'
import { asOwner } from '../support/people'
import { seeded, shopifyCsv, type Product } from './catalogue'

const ORDERS_PER_CUSTOMER = 2.5
const BATCH = 1000

export const mongo = new MongoClient(process.env.DATABASE_URI)
export const db = mongo.db()

/** Seconds from sending the file until a search finds its last product. */
export async function importProducts(products: Product[]): Promise<number> {
  const owner = await asOwner()
  const body = shopifyCsv(products)
  const start = performance.now()
  const response = await fetch(`${shopUrl}/api/staff/imports?locale=es`, {
    method: 'POST',
    headers: { Authorization: `JWT ${owner.token}` },
    body,
  })
  assert.equal(response.status, 202, await response.clone().text())
  const { id } = await response.json()

  for (let state = 'running'; state !== 'done'; await sleep(100)) {
    state = (await succeed(owner.get(`/staff/imports/${id}`))).state
    assert.notEqual(state, 'failed')
  }
  const last = `/shop/products?q=${encodeURIComponent(products.at(-1).name)}`
  while ((await succeed(visitor.get(last))).total === 0) await sleep(50)
  return (performance.now() - start) / 1000
}

/** Waits for queued emails, so that one measure doesn't pay for the one before. */
export async function jobsDone(): Promise<void> {
  while (await db.collection('payload-jobs').countDocuments()) await sleep(200)
}

/** Real orders, paid and handed over, for the history to be copied from. */
async function sampleOrders(variantIds: string[]) {
  const numbers = []
  for (const variantId of variantIds) {
    const order = await buy(variantId)
    await succeed(act(order, 'pay'))
    await succeed(act(order, 'deliver'))
    numbers.push(order.number)
  }
  return db
    .collection('orders')
    .find({ number: { $in: numbers } })
    .toArray()
}

/** The sample's sale on another day, of one to three variants from anywhere in the catalogue. */
function saleLike(sample, products: Stocked[], pick: (below: number) => number, at: Date) {
  const [line] = sample.lines
  const lines = Array.from({ length: 1 + pick(3) }, () => {
    const { id: productId, variantIds } = products[pick(products.length)]
    return { ...line, productId, variantId: variantIds[pick(variantIds.length)], cost: 100_00 }
  })
  const totals = addUp(lines, 0, sample.taxRate)
  const payments = [{ ...sample.payments[0], amount: totals.total, paidAt: at }]
  return { ...sample, ...totals, lines, payments, amountPaid: totals.total }
}

/** Adds orders over the last year, with their customers and their books, until there are `total`. */
export async function addOrders(total: number, products: Stocked[]): Promise<void> {
  const samples = await sampleOrders(products.slice(0, 20).map(({ variantIds }) => variantIds[0]))
  const count = total - (await db.collection('orders').countDocuments())
  const counter = await db
    .collection<{ _id: string; value: number }>('counters')
    .findOneAndUpdate({ _id: 'orders' }, { $inc: { value: count } })
  assert.ok(counter)
  const pick = seeded(total)
  const someDay = () => new Date(Date.now() - pick(365) * DAY_MS - pick(DAY_MS))

  const customers = Array.from({ length: Math.ceil(count / ORDERS_PER_CUSTOMER) }, (_, index) => {
    const [name, email] = [`Clienta ${total + index}`, `c${total + index}@example.com`]
    const createdAt = someDay()
    return { _id: new ObjectId(), name, email, createdAt, updatedAt: createdAt }
  })
  await db.collection('customers').insertMany(customers)

  const days = Array.from({ length: count }, someDay).sort((a, b) => +a - +b)
  const orders = days.map((createdAt, index) => {
    const { _id: customer, name, email } = customers[index % customers.length]
    const sample = samples[pick(samples.length)]
    const _id = new ObjectId()
    return {
      ...saleLike(sample, products, pick, createdAt),
      ...{ _id, customer, createdAt, updatedAt: createdAt },
      number: samples.at(-1).number + index + 1,
      buyer: { ...sample.buyer, name, email },
      token: String(_id),
      idempotencyKey: String(_id),
    }
  })
  for (let start = 0; start < count; start += BATCH) {
    const batch = orders.slice(start, start + BATCH)
    await db.collection('orders').insertMany(batch)
    const entries = JSON.parse(JSON.stringify(batch)).flatMap(replayOrder)
    await db.collection('book-entries').insertMany(entries, { ignoreUndefined: true })
  }
}

export interface Stocked extends Product {
  id: number
  variantIds: string[]
}

/** The generated products, with the ids that the shop gave them. */
export async function withIds(products: Product[]): Promise<Stocked[]> {
  const projection = { handle: 1, number: 1, 'variants.id': 1 }
  const stored = await db.collection('products').find({}, { projection }).toArray()
  const byHandle = new Map(stored.map((product) => [product.handle, product]))
  return products.map((product) => {
    const { number, variants } = byHandle.get(product.handle)
    return { ...product, id: number, variantIds: variants.map(({ id }) => id) }
  })
}

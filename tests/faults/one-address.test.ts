import { randomUUID } from 'node:crypto'
import { expect, it } from 'vitest'
import { succeed } from '../support/api'
import { createProduct } from './support/buyers'
import { startShop } from './support/shop'

const BUYERS = 150
const DAY_MS = 86_400_000

it('sells to 150 buyers behind one address, which holds little for long', async () => {
  const shop = await startShop({ RATE_LIMITS: 'on' })
  const { variantId } = await createProduct(shop, 1000)
  await succeed(shop.owner('POST', '/discounts', { code: 'HOY', kind: 'percent', percent: 10 }))

  async function buy(quantity) {
    const cart = { lines: [{ variantId, quantity }], delivery: 'pickup', discountCode: 'HOY' }
    const { total } = await succeed(shop.visitor('POST', '/shop/quote', cart))
    const key = randomUUID()
    const customer = { name: 'Clienta', email: `${key}@example.com`, phone: '5512345678' }
    const order = { ...cart, customer, payment: 'in-store', expectedTotal: total }
    return (await shop.visitor('POST', '/shop/orders', order, { 'Idempotency-Key': key })).status
  }
  const statuses = await Promise.all(Array.from({ length: BUYERS }, () => buy(1)))
  expect(statuses).toEqual(Array(BUYERS).fill(201))

  for (let turn = 0; turn < 5; turn++) await buy(99)
  const heldLong = await shop.database
    .collection('orders')
    .find({ payBy: { $gt: new Date(Date.now() + DAY_MS) } })
    .toArray()
  expect(heldLong.map(({ lines }) => lines[0].quantity)).toEqual(Array(30).fill(1))

  const askForLinks = () =>
    fetch(`${shop.url}/api/shop/order-links`, {
      method: 'POST',
      body: JSON.stringify({ email: 'ana@example.com' }),
    })
  for (let turn = 0; turn < 5; turn++) await askForLinks()
  const { status, headers } = await askForLinks()
  expect([status, Math.ceil(Number(headers.get('Retry-After')) / 600)]).toEqual([429, 6])
})

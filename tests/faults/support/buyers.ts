import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished } from 'vitest'
import { succeed, unique } from '../../support/api'
import { eventually } from './eventually'

const PRICE = 50_000
const BUYERS = 4
const PAUSE_MS = 200

export async function createProduct(shop, stock = 10_000) {
  const name = { es: unique('Prueba '), en: unique('Test ') }
  const variants = [{ price: PRICE, stock: { count: stock } }]
  const product = await succeed(shop.owner('POST', '/staff/products', { name, variants }))
  return { ...product, stock, variantId: product.variants[0].id }
}

/** One unit, for a buyer with an address of their own. */
export function newPurchase({ variantId }) {
  const email = `${randomUUID()}@example.com`
  const body = {
    lines: [{ variantId, quantity: 1 }],
    delivery: 'pickup',
    payment: 'in-store',
    locale: 'es',
    customer: { name: 'Clienta de prueba', email, phone: '5512345678' },
    expectedTotal: PRICE,
  }
  return { key: randomUUID(), email, body }
}

export function submit(shop, { key, body }) {
  return shop.visitor('POST', '/shop/orders', body, { 'Idempotency-Key': key })
}

/** As the checkout does: the same key and body, until the shop says yes or no. */
export async function buy(shop, product, signal?) {
  const purchase = newPurchase(product)
  for (let retries = 0; ; retries++) {
    signal?.throwIfAborted()
    const sentAt = performance.now()
    const answer = await submit(shop, purchase).catch(() => undefined)
    if (answer?.status < 500)
      return { ...purchase, answer, retries, sentAt, answeredAt: performance.now() }
    await sleep(PAUSE_MS)
  }
}

/** Buyers who place one order after another, and who are already doing so when this returns. */
export async function startBuyers(shop, product) {
  const purchases = []
  const testEnd = new AbortController()
  onTestFinished(() => testEnd.abort())
  let isOpen = true
  const buying = Promise.allSettled(
    Array.from({ length: BUYERS }, async () => {
      while (isOpen) purchases.push(await buy(shop, product, testEnd.signal))
    }),
  )

  /** Waits for ten orders sent from now on. Gives the seconds until the first was answered. */
  async function flow(since = performance.now()) {
    const now = performance.now()
    const later = () => purchases.filter(({ sentAt }) => sentAt > now)
    await eventually(() => expect(later().length).toBeGreaterThanOrEqual(10))
    return (later()[0].answeredAt - since) / 1000
  }

  await flow()
  return {
    flow,
    async finish() {
      isOpen = false
      await buying
      expect(purchases.filter(({ answer }) => answer.status >= 300)).toEqual([])
      return purchases
    },
  }
}

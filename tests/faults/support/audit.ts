import { expect } from 'vitest'
import { eventually } from './eventually'

const describeOrder = (key, { number, token }) => `${key} ${number} ${token}`

/** Holds the database and the mail servers to what the buyers were told. Gives the counts. */
export async function audit(shops, product, purchases) {
  const [{ database }] = shops
  const all = (name, filter = {}) => database.collection(name).find(filter).toArray()

  const orders = await all('orders')
  expect(orders.map((order) => describeOrder(order.idempotencyKey, order)).sort()).toEqual(
    purchases.map(({ key, answer }) => describeOrder(key, answer.body)).sort(),
  )

  const { variantId, stock } = product
  const [level] = await all('stock-levels', { variantId })
  const movements = await all('stock-movements', { variantId })
  expect(level.quantity).toBe(stock - orders.length)
  expect(movements.reduce((sum, { delta }) => sum + delta, 0)).toBe(level.quantity)

  // An email that was under way at a crash waits out its lease.
  await eventually(async () => expect(await all('payload-jobs')).toHaveLength(0), 240_000)
  const copies = purchases.map(({ email }) => shops.flatMap(({ mail }) => mail.to(email)).length)
  expect(copies).not.toContain(0)

  return {
    acknowledged: purchases.length,
    found: orders.length,
    retried: purchases.filter(({ retries }) => retries > 0).length,
    emailed: copies.filter((count) => count > 0).length,
    twice: copies.filter((count) => count > 1).length,
  }
}

export function printFigures(fault, { acknowledged, found, retried, emailed, twice }, seconds?) {
  const figures = [
    `${acknowledged} orders acknowledged (${retried} after a retry), ${found} found`,
    `${emailed} emailed (${twice} twice)`,
    ...(seconds === undefined ? [] : [`next order after ${seconds.toFixed(1)} s`]),
  ]
  console.log(`${fault}: ${figures.join(', ')}`)
}

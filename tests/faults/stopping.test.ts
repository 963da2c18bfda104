import { once } from 'node:events'
import { request } from 'node:http'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, it } from 'vitest'
import { livingProcesses } from '../../cli/bootstrap/process-records.js'
import { audit, printFigures } from './support/audit'
import { createProduct, newPurchase, startBuyers } from './support/buyers'
import { eventually } from './support/eventually'
import { startShop } from './support/shop'

/** Sends half of an order, stops something, and only then sends the rest. */
async function buyThrough(shop, product, stop) {
  const purchase = newPurchase(product)
  const text = JSON.stringify(purchase.body)
  const headers = {
    'Content-Type': 'application/json',
    'Content-Length': text.length,
    'Idempotency-Key': purchase.key,
  }
  const sending = request(`${shop.url}/api/shop/orders`, { method: 'POST', headers })
  const answered = once(sending, 'response')
  sending.write(text.slice(0, 20))
  await sleep(1000)
  stop()
  await sleep(500)
  sending.end(text.slice(20))

  const [response] = await answered
  expect(response.statusCode).toBe(201)
  return { ...purchase, answer: { body: await json(response) } }
}

it.each(['cms', 'storefront'])('finishes its requests on SIGTERM to the %s alone', async (name) => {
  const shop = await startShop()
  const product = await createProduct(shop)
  const buyers = await startBuyers(shop, product)

  let signalledAt
  const slow = await buyThrough(shop, product, () => {
    signalledAt = performance.now()
    shop.signal(name, 'SIGTERM')
  })
  await eventually(() => expect(shop.log()).toContain('Starting it again'), 30_000)
  const seconds = await buyers.flow(signalledAt)
  expect(shop.log()).not.toContain('still open')

  const figures = await audit([shop], product, [slow, ...(await buyers.finish())])
  printFigures(`SIGTERM to the ${name}`, figures, seconds)
})

it('finishes its requests on SIGTERM to npm start, and leaves nothing running', async () => {
  const shop = await startShop()
  const product = await createProduct(shop)
  const purchase = await buyThrough(shop, product, () => process.kill(shop.command.pid, 'SIGTERM'))

  expect(await shop.command.ended).toBe(true)
  expect(livingProcesses(shop.data.children)).toEqual([])
  expect(shop.log()).not.toMatch(/still open|Starting it again/)

  const next = await startShop({ DATA_DIR: shop.data.root })
  await audit([next, shop], product, [purchase])
})

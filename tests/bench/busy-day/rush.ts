import assert from 'node:assert/strict'
import { shopUrl, succeed } from '../../support/api'
import { createDiscount } from '../../support/orders'
import { asOwner } from '../../support/people'
import { createSizes } from '../../support/rush'
import { order } from '../buying'
import { db, jobsDone, type Stocked } from '../fill-shop'
import { connect, json } from '../load'
import { OFF_EVERY_ORDER, onSale } from '../promotions'
import type { Row } from '../table'

const SLOWEST = 1.5
const OFF = 10_00

interface Purchase {
  variantId: string
  price: number
}

const oneOfEach = (products: Stocked[]): Purchase[] =>
  products.map(({ variantIds, price }) => ({ variantId: variantIds[0], price }))

/** Seconds until all these buyers, who come at once, have their orders. */
async function rush(purchases: Purchase[], code?: string): Promise<number> {
  await jobsDone()
  const { ask, close } = connect(shopUrl, purchases.length)
  const start = performance.now()
  const replies = await Promise.all(
    purchases.map(({ variantId, price }) =>
      order(ask, variantId, price - (code ? OFF : OFF_EVERY_ORDER), code),
    ),
  ).finally(close)
  const seconds = (performance.now() - start) / 1000

  const refused = replies.filter(({ status }) => status !== 201).map(({ status }) => status)
  assert.equal(refused.length, 0, `${refused.length} buyers got ${[...new Set(refused)]}`)
  const number = { $in: replies.map((reply) => json(reply, 201).number) }
  assert.equal(await db.collection('orders').countDocuments({ number }), purchases.length)
  return seconds
}

function against(work: string, seconds: number, alone: number): Row {
  const result = `${seconds.toFixed(1)} s, against ${alone.toFixed(1)} s`
  return [work, result, `within ${SLOWEST} ×`, seconds <= alone * SLOWEST]
}

export async function oneCode(products: Stocked[]): Promise<Row[]> {
  const purchases = oneOfEach(products.slice(-300))
  const withoutCode = await rush(purchases)

  async function withCode(work: string, limits: object): Promise<Row> {
    const { id, code } = await createDiscount({ kind: 'amount', amount: OFF, ...limits })
    const seconds = await rush(purchases, code)
    const { uses } = await succeed((await asOwner()).get(`/discounts/${id}`))
    assert.equal(uses, purchases.length)
    return against(work, seconds, withoutCode)
  }
  return [
    await withCode('300 buyers with one code, against none', {}),
    await withCode('The same, with 300 uses and one each', { maxUses: 300, maxUsesPerCustomer: 1 }),
  ]
}

export async function oneProduct(products: Stocked[]): Promise<Row[]> {
  const price = 500_00
  const sizes = await createSizes(100, { price, stock: 50 })
  const apart = await rush(oneOfEach(products.slice(-100)))
  const together = await rush(
    sizes.variantIds.map((variantId) => ({ variantId, price: onSale(price) })),
  )
  await sizes.remove()
  return [against('100 buyers of one product’s variants, against 100 products', together, apart)]
}

import { REPORT_NAMES } from '@vitrina/shared/operations/report-views'
import { MongoClient } from 'mongodb'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { succeed } from '../support/api'
import { figuresOf, on, rowsOf, today, undate } from '../support/books'
import { createProduct, createSized } from '../support/catalog'
import { saleBody, sell, submitSale } from '../support/counter'
import { act, address, buy, createDiscount } from '../support/orders'
import { asOwner } from '../support/people'

// One day of 2006, where no other test's orders are.

const mongo = new MongoClient(process.env.DATABASE_URI)
const DAY = '2006-01-15'
const report = (name, more?) => figuresOf(`reports/${name}`, DAY, DAY, more)
const NAME = '=Jarrón, "grande"'
let dress, vase, code

async function setCost({ id, variants }, cost) {
  const changes = { variants: variants.map((variant) => ({ id: variant.id, cost })) }
  await succeed((await asOwner()).patch(`/staff/products/${id}`, changes))
}

beforeAll(async () => {
  dress = await createSized({ price: 1160_00 })
  vase = await createProduct({ price: 580_00, name: { es: NAME, en: NAME } })
  code = (await createDiscount({ percent: 50 })).code
  await setCost(dress, 400_00)
  await on(mongo.db(), `${DAY}T12:00:00-06:00`, async () => {
    const lines = [
      { variantId: dress.m, quantity: 2 },
      { variantId: dress.l, quantity: 1, discount: { amount: 116_00 } },
      { variantId: 'custom-1', quantity: 1, custom: { name: 'Bastilla', price: 100_00 } },
    ]
    const sale = await succeed(submitSale(await saleBody(lines)))
    await setCost(dress, 900_00)
    await succeed(
      act(sale, 'changes', { remove: [{ variantId: dress.m, quantity: 1, reason: 'size' }] }),
    )
    await succeed(act(sale, 'refund', { amount: 1160_00 }))

    const parcel = { delivery: 'standard', address, payment: 'transfer', discountCode: code }
    await succeed(
      act(await buy(vase.variantId, 1, { ...parcel, visit: { utmSource: 'ig' } }), 'pay'),
    )
    await sell(dress.s, {
      paid: false,
      handedOver: false,
      deposit: 290_00,
      customer: { name: 'Apartado' },
    })
  })
})

afterAll(async () => {
  await undate(mongo.db(), '2007-01-01')
  await mongo.close()
})

// The counter's 1,160 + 1,044 + 100, the parcel's 290 + 99, and the deposit.
const SALES = 2304_00 + 389_00 + 290_00

test('every report of sales adds up to the dashboard’s', async () => {
  const { figures } = await figuresOf('dashboard', DAY)
  expect(figures).toMatchObject({ sales: SALES, orders: 3, products: 4 })
  for (const name of REPORT_NAMES.filter((name) => !['returns', 'stock'].includes(name))) {
    const { sum, items } = await report(name)
    expect(
      items.reduce((all, { sales }) => all + sales, 0),
      name,
    ).toBe(SALES)
    expect(sum, name).toMatchObject({
      sales: SALES,
      ...('units' in sum && { units: figures.products }),
      ...('orders' in sum && { orders: figures.orders }),
    })
  }
})

test.each([
  [
    'tenders',
    [
      ['Cash', 2594_00, 3754_00, 1160_00],
      ['Transfer', 389_00, 389_00, 0],
    ],
  ],
  [
    'channels',
    [
      ['Counter', 2594_00, 2],
      ['Online shop', 389_00, 1],
    ],
  ],
  [
    'sources',
    [
      ['Counter and chats', 2594_00, 2],
      ['instagram', 389_00, 1],
    ],
  ],
  [
    'sizes',
    [
      ['M', 1160_00, 1],
      ['L', 1044_00, 1],
      ['Products with no size (and deleted ones)', 390_00, 2],
      ['S', 290_00, 0],
      ['Shipping', 99_00],
    ],
  ],
  ['returns', [[expect.stringMatching(/size|fit/i), 1160_00, 1]]],
])('the report of %s', async (name, rows) => {
  expect((await report(name)).items.map(Object.values)).toEqual(rows)
})

test('discounts are told by their code, or as manual', async () => {
  expect((await report('discounts')).items).toEqual([
    { name: code, discount: 290_00, sales: 389_00 },
    { name: 'Manual discount', discount: 116_00, sales: 2304_00 },
    { name: 'No discount', discount: 0, sales: 290_00 },
  ])
})

test('margin is from the cost at the time of sale, and says how much had none', async () => {
  // Two dresses at the old cost, and a quarter of one at the new.
  const [net, cost] = [1000_00 + 900_00 + 250_00, 2 * 400_00 + 225_00]
  expect((await report('margin')).sum).toEqual({
    ...{ sales: SALES, net, cost, margin: net - cost, marginRate: 52.3, uncosted: 390_00 },
  })
})

test('a file has every row and the total, with names as text, and a search finds a row', async () => {
  expect(rowsOf(await report('products', '&format=csv&limit=1'))).toEqual([
    { Product: dress.name.en, Sales: '2494.00', Units: '2' },
    { Product: `'${NAME}`, Sales: '290.00', Units: '1' },
    { Product: 'Custom items', Sales: '100.00', Units: '1' },
    { Product: 'Shipping', Sales: '99.00', Units: '' },
    { Product: 'Total', Sales: '2983.00', Units: '4' },
  ])
  expect(await report('products', '&q=jarron')).toMatchObject({ total: 1, sum: { sales: SALES } })
})

test('the stock’s value is of the units at the period’s end', async () => {
  const value = async () => (await figuresOf('reports/stock', today())).sum
  const before = await value()
  await createProduct({ variants: [{ price: 300_00, cost: 100_00, stock: { count: 3 } }] })
  await createProduct({ price: 50_00, stock: 2 })

  expect(await value()).toEqual({
    ...{ atCost: before.atCost + 300_00, atPrice: before.atPrice + 1000_00 },
    ...{ units: before.units + 5, uncostedUnits: before.uncostedUnits + 2 },
  })
  expect((await report('stock')).items).toEqual([])
})

test('an unknown report, and a period that can’t be, are refused', async () => {
  const owner = await asOwner()
  expect((await owner.get(`/staff/reports/constructor?from=${DAY}&to=${DAY}`)).status).toBe(404)
  for (const path of ['reports/money', 'reports/sizes', 'money-export']) {
    const { body } = await owner.get(`/staff/${path}?from=${DAY}&to=2005-01-01`)
    expect(Object.keys(body.error.fields)).toEqual(['to'])
  }
})

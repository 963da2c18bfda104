import { MongoClient } from 'mongodb'
import { beforeAll, expect, test } from 'vitest'
import { shopUrl, succeed, unique } from '../support/api'
import { createProduct } from '../support/catalog'
import { sell } from '../support/counter'
import { act } from '../support/orders'
import { asOwner } from '../support/people'

const surname = unique()
const invoice = {
  rfc: 'XAXX010101000',
  name: '@Ejemplo',
  postalCode: '02860',
  regime: '612',
  use: 'G03',
}
const orders = {}

beforeAll(async () => {
  const { variantId } = await createProduct({ price: 116_000 })
  const customer = { name: `=Peña, "${surname}"` }
  orders.done = await sell(variantId, { customer, invoice })
  orders.confirm = await sell(variantId, {
    customer,
    handedOver: false,
    paid: false,
    tender: 'transfer',
  })
  orders.ship = await sell(variantId, { customer, handedOver: false })
  orders.attention = await sell(variantId, { customer, handedOver: false })
  await succeed(act(orders.attention, 'cancel'))
  await succeed(act(orders.done, 'refund', { amount: 58_000 }))

  // 19:50 on 31 December in Mexico City.
  const createdAt = new Date('2021-01-01T01:50:00Z')
  const mongo = new MongoClient(process.env.DATABASE_URI)
  await mongo
    .db()
    .collection('orders')
    .updateOne({ number: orders.done.number }, { $set: { createdAt } })
  await mongo.close()
})

test.each([
  ['', ['attention', 'ship', 'confirm', 'done']],
  ['needs=confirm', ['confirm']],
  ['needs=ship', ['ship']],
  ['needs=attention', ['attention']],
  ['needs=ship&status=cancelled', []],
  ['payment=transfer', ['confirm']],
  ['paymentStatus=partly-refunded', ['done']],
  ['from=2020-12-31&to=2020-12-31', ['done']],
  ['from=2021-01-01&to=2021-01-01', []],
])('the order list filtered by "%s"', async (filter, names) => {
  const { items } = await succeed(
    (await asOwner()).get(`/staff/orders?q=pena+${surname}&${filter}`),
  )
  expect(items.map(({ number }) => number)).toEqual(names.map((name) => orders[name].number))
})

test('a day that does not exist is refused', async () => {
  const { body } = await (await asOwner()).get('/staff/order-export?to=2026-02-30')
  expect(Object.keys(body.error.fields)).toEqual(['to'])
})

test('the accountant gets the filtered orders in pesos, by the shop’s clock, as plain text', async () => {
  const headers = { Authorization: `JWT ${(await asOwner()).token}` }
  const response = await fetch(
    `${shopUrl}/api/staff/order-export?q=${surname}&to=2020-12-31&locale=es`,
    { headers },
  )
  const [heading, row, end] = Buffer.from(await response.arrayBuffer())
    .toString()
    .split('\r\n')

  expect(heading).toMatch(/^\uFEFF"Pedido","Fecha","Hora","Cliente"/)
  expect(row).toContain(`${orders.done.number},"2020-12-31","19:50","'=Peña, ""${surname}""",,`)
  expect(row).toContain('"MXN",1160.00,0.00,,0.00,1000.00,16,160.00,1160.00,1160.00,')
  expect(row).toContain(`,580.00,80.00,"XAXX010101000","'@Ejemplo","02860","612","G03"`)
  expect(end).toBe('')
})

import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { succeed, visitor } from '../support/api'
import { createProduct, stockOf } from '../support/catalog'
import { address, buy, orderBody, submitOrder } from '../support/orders'
import { asOwner } from '../support/people'

const owner = await asOwner()
const one = ({ variantId }) => [{ variantId, quantity: 1 }]
const atOnce = (count, work) => Promise.all(Array.from({ length: count }, work))
const outcomes = (answers) => answers.map(({ status, body }) => body.error?.code ?? status)
const countOf = (list, value) => list.filter((each) => each === value).length

async function ordersOf({ variantId }) {
  return (await succeed(owner.get(`/orders?where[lines.variantId][equals]=${variantId}`))).docs
}

test('40 simultaneous buyers of 5 units make 5 orders and 35 refusals', async () => {
  const product = await createProduct({ stock: 5 })
  const body = await orderBody(one(product))

  const answers = outcomes(await atOnce(40, () => submitOrder(body)))

  expect([countOf(answers, 201), countOf(answers, 'out_of_stock')]).toEqual([5, 35])
  expect(await ordersOf(product)).toHaveLength(5)
  expect(await stockOf(product.variantId)).toEqual({ quantity: 0, moved: 0 })
  expect((await visitor.get(`/shop/products/${product.id}`)).body.inStock).toBe(false)
})

test.each([5, 1, null])(
  'ten simultaneous submits with one key get one order (stock %s)',
  async (stock) => {
    const product = await createProduct({ stock })
    const [body, key] = [await orderBody(one(product)), randomUUID()]

    const answers = await atOnce(10, () => submitOrder(body, key))

    expect(outcomes(answers).toSorted()).toEqual([...Array(9).fill(200), 201])
    expect(new Set(answers.map((answer) => JSON.stringify(answer.body))).size).toBe(1)
    expect(await ordersOf(product)).toHaveLength(1)
    expect((await stockOf(product.variantId)).quantity).toBe(stock ? stock - 1 : 0)
  },
)

test('a key used with another body is refused, and shows nothing of the order', async () => {
  const [body, key] = [await orderBody(one(await createProduct())), randomUUID()]
  await succeed(submitOrder(body, key))

  const answer = await submitOrder({ ...body, note: 'otra' }, key)

  expect(answer.status).toBe(409)
  expect(answer.body).toEqual({ error: { code: 'key_reused', message: expect.any(String) } })
})

test('when the second line is sold out, the first keeps its stock', async () => {
  const [plenty, last] = [await createProduct({ stock: 20 }), await createProduct({ stock: 1 })]
  const body = await orderBody([...one(plenty), ...one(last)])

  const answers = await atOnce(8, () => submitOrder(body))

  expect(countOf(outcomes(answers), 201)).toBe(1)
  expect(answers.find(({ status }) => status === 409).body.error.shortages).toEqual([
    { variantId: last.variantId, available: 0 },
  ])
  expect(await stockOf(plenty.variantId)).toEqual({ quantity: 19, moved: 19 })
})

test('two lines of one variant count together', async () => {
  const product = await createProduct({ stock: 1 })
  const answer = await submitOrder(await orderBody([...one(product), ...one(product)]))
  expect(answer.body.error.code).toBe('out_of_stock')
})

test('a changed price gives price_changed with the new total', async () => {
  const product = await createProduct({ price: 50_000 })
  const body = await orderBody(one(product))
  await succeed(
    owner.patch(`/staff/products/${product.id}`, {
      variants: [{ id: product.variantId, price: 60_000 }],
    }),
  )

  const answer = await submitOrder(body)

  expect([answer.status, answer.body.error]).toMatchObject([
    409,
    { code: 'price_changed', total: 60_000 },
  ])
  expect((await stockOf(product.variantId)).quantity).toBe(5)
})

test('a quantity of 0 is refused by name', async () => {
  const { variantId } = await createProduct()
  const body = {
    ...(await orderBody(one({ variantId }))),
    lines: [{ variantId, quantity: 0 }],
    locale: 'en',
  }

  for (const answer of [await submitOrder(body), await visitor.post('/shop/quote', body)]) {
    expect(answer.status).toBe(400)
    expect(answer.body.error.fields).toEqual({
      'lines.0.quantity': 'The quantity must be a whole number from 1 to 99.',
    })
  }
})

test.each([{ visible: false }, { price: 0 }])(
  'a product with %j cannot be ordered',
  async (changes) => {
    const product = await createProduct(changes)
    const body = await orderBody(one(product))
    expect((await visitor.post('/shop/quote', body)).body).toMatchObject({
      lines: [],
      unavailable: [product.variantId],
    })
    expect((await submitOrder(body)).body.error.code).toBe('out_of_stock')
  },
)

test('bad input names its field', async () => {
  const body = await orderBody(one(await createProduct()), {
    delivery: 'standard',
    payment: 'transfer',
    address,
  })
  const fieldsOf = async (changes, key?) =>
    Object.keys((await submitOrder({ ...body, ...changes }, key)).body.error.fields)

  expect(await fieldsOf({ address: undefined })).toEqual(['address'])
  expect(await fieldsOf({ address: { ...address, postalCode: 2860 } })).toEqual([
    'address.postalCode',
  ])
  expect(await fieldsOf({ customer: { name: ' ', email: 'x', phone: '1' } })).toEqual([
    'customer.name',
    'customer.email',
    'customer.phone',
  ])
  expect(await fieldsOf({ lines: [{ variantId: { $ne: null }, quantity: 1 }] })).toEqual([
    'lines.0.variantId',
  ])
  expect(await fieldsOf({ payment: 'in-store' })).toEqual(['payment'])
  expect(await fieldsOf({}, '')).toEqual(['Idempotency-Key'])
})

test('an order opens by its token, and outlives its product', async () => {
  const product = await createProduct({ price: 11_600 })
  const order = await buy(product.variantId, 2, {
    delivery: 'standard',
    payment: 'transfer',
    address,
  })
  await succeed(owner.delete(`/products/${product.documentId}`))

  const { body, headers } = await visitor.get(`/shop/orders/${order.token}`)

  expect(body).toMatchObject({
    number: order.number,
    lines: [{ name: product.name.es, quantity: 2, unitPrice: 11_600, total: 23_200 }],
    total: 23_200 + body.shipping,
    address,
    customer: { phone: '+525512345678' },
    transfer: { clabe: '002010077777777771' },
    // The test shop has no mail server.
    emailed: false,
  })
  expect(headers.get('Cache-Control')).toContain('no-store')
  expect((await visitor.get(`/shop/orders/${order.number}`)).status).toBe(404)
})

test('a guest never overwrites a customer who has the same email', async () => {
  const { variantId } = await createProduct()
  const email = `${randomUUID()}@example.com`
  await buy(variantId, 1, { customer: { name: 'Primera', email, phone: '5511111111' } })
  await buy(variantId, 1, {
    customer: { name: 'Segunda', email: email.toUpperCase(), phone: '5522222222' },
  })

  const { docs } = await succeed(owner.get(`/customers?where[email][equals]=${email}`))
  expect(docs).toMatchObject([{ name: 'Primera', phone: '+525511111111' }])
})

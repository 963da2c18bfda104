import { expect, test } from 'vitest'
import { succeed, unique, visitor } from '../support/api'
import { createProduct, stockOf } from '../support/catalog'
import { saleBody, sell, submitSale } from '../support/counter'
import { address, createDiscount, orderBody, staffOrder, submitOrder } from '../support/orders'
import { asOwner } from '../support/people'

const one = ({ variantId }, quantity = 1) => ({ variantId, quantity })

test('a counter sale needs no customer, and is paid and delivered by who sold it', async () => {
  const product = await createProduct({ price: 50_000, stock: 5 })
  const { code } = await createDiscount()
  const body = await saleBody([one(product, 2)], { discountCode: code, tender: 'terminal' })
  const order = await staffOrder(await succeed(submitSale(body)))

  expect(order).toMatchObject({
    status: 'delivered',
    paymentStatus: 'paid',
    amountPaid: 90_000,
    tender: 'terminal',
    customerId: null,
  })
  expect(order.customer).toEqual({ name: 'Venta de mostrador', email: null, phone: null })
  const { user } = await succeed((await asOwner()).get('/users/me'))
  const by = user.name || user.email
  expect(order.history).toMatchObject(['placed', 'paid', 'delivered'].map((move) => ({ move, by })))
  expect(await stockOf(product.variantId)).toEqual({ quantity: 3, moved: 3 })
})

test('a sale sent three times at once is one sale, even of the last unit', async () => {
  const product = await createProduct({ stock: 1 })
  const [body, key] = [await saleBody([one(product)]), unique()]
  const answers = await Promise.all([1, 2, 3].map(() => submitSale(body, key)))
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 201])
  expect(new Set(answers.map(({ body }) => body.number)).size).toBe(1)
  expect((await submitSale({ ...body, tender: 'transfer' }, key)).body.error.code).toBe(
    'key_reused',
  )
})

test('the counter and the website cannot both sell the last unit', async () => {
  const lines = [one(await createProduct({ stock: 1 }))]
  const [sale, order] = [await saleBody(lines), await orderBody(lines)]
  const answers = await Promise.all([submitSale(sale), submitOrder(order)])
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409])
})

test('a sale refused at its last step leaves the stock as it was', async () => {
  const product = await createProduct({ stock: 5 })
  const { code } = await createDiscount({ maxUsesPerCustomer: 1 })
  const changes = { discountCode: code, customer: { name: unique(), phone: '5512345678' } }
  await sell(product.variantId, changes)
  const again = await submitSale(await saleBody([one(product)], changes))
  expect(again.body.error.code).toBe('discount_unavailable')
  expect(await stockOf(product.variantId)).toEqual({ quantity: 4, moved: 4 })
})

test('staff can sell a hidden product by chat, to be paid and shipped later', async () => {
  const product = await createProduct({ visible: false })
  const terms = {
    tender: 'transfer',
    paid: false,
    handedOver: false,
    delivery: 'standard',
    address,
  }
  const customer = { name: 'Por chat', email: '', phone: '' }
  const order = await staffOrder(await sell(product.variantId, { ...terms, customer }))
  expect(order).toMatchObject({
    status: 'processing',
    paymentStatus: 'awaiting',
    payment: 'transfer',
    address,
  })
  const cart = { lines: [one(product)], delivery: 'pickup', byStaff: true }
  expect((await visitor.post('/shop/quote', cart)).body.unavailable).toEqual([product.variantId])
})

test('a sale that makes no sense is refused by its field', async () => {
  const body = await saleBody([one(await createProduct())])
  const problems = async (changes) =>
    Object.keys((await submitSale({ ...body, ...changes })).body.error.fields)
  expect(await problems({ paid: false })).toEqual(['handedOver'])
  expect(await problems({ delivery: 'standard', handedOver: false })).toEqual([
    'address',
    'customer.name',
  ])
  expect(await problems({ customer: { name: 'Ana', phone: '12' } })).toEqual(['customer.phone'])
  expect(await problems({ customerId: '0'.repeat(24) })).toEqual(['customerId'])
})

test('a quote leaves out a code that does not apply, and says why', async () => {
  const cart = { lines: [one(await createProduct())], delivery: 'pickup', discountCode: 'NO-SUCH' }
  const quote = await succeed((await asOwner()).post('/staff/sales/quote', cart))
  expect(quote).toMatchObject({
    total: 50_000,
    discountCode: null,
    codeProblem: expect.any(String),
  })
})

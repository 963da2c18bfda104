import { MongoClient } from 'mongodb'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { shopUrl, succeed, visitor } from '../support/api'
import { createProduct, photo, stockOf } from '../support/catalog'
import { waitForEmail } from '../support/mail'
import {
  act,
  ask,
  buy,
  buyerOrder,
  correct,
  createDiscount,
  needsOf,
  newBuyer,
  orderBody,
  staffOrder,
  submitOrder,
} from '../support/orders'
import { attemptsAt, check, orderBy, payAgain, runExpiry } from '../support/payments'
import { asOwner } from '../support/people'

const owner = await asOwner()
const sendReceipt = (order, bytes) => ask(order, 'receipts', new Blob([bytes]))

test('cancelling closes the provider’s page, and frees the last piece and the code', async () => {
  const { variantId } = await createProduct({ stock: 1 })
  const { code } = await createDiscount({ maxUses: 1 })
  const order = await buy(variantId, 1, { payment: 'card', discountCode: code })
  const holding = async () =>
    (await succeed(visitor.post('/shop/unpaid-orders', { tokens: [order.token, 'x'] }))).items
  expect(await holding()).toMatchObject([{ variantIds: [variantId], discountCode: code }])

  expect(await succeed(ask(order, 'cancel'))).toMatchObject({
    status: 'cancelled',
    may: { cancel: false, reorder: true },
  })

  expect((await attemptsAt('stripe', order)).map(({ status }) => status)).toEqual(['expired'])
  expect(await holding()).toEqual([])
  expect((await buy(variantId, 1, { discountCode: code })).total).toBe(45_000)
})

test('a code that her own unpaid order holds is refused as such', async () => {
  const { variantId } = await createProduct()
  const { code } = await createDiscount({ maxUsesPerCustomer: 1 })
  const terms = { customer: newBuyer(), discountCode: code }
  const first = await buy(variantId, 1, terms)
  const again = async () =>
    (await submitOrder(await orderBody([{ variantId, quantity: 1 }], terms))).body.error

  expect(await again()).toMatchObject({ code: 'discount_unavailable', isHeldByOwnOrder: true })
  await succeed(act(first, 'pay'))
  expect(await again()).not.toHaveProperty('isHeldByOwnOrder')
})

test.each([
  ['was paid, and no webhook has said so', 'card', (order) => order.at('pay')],
  ['was approved at PayPal', 'paypal', (order) => order.at('pay')],
  ['has a voucher', 'oxxo', (order) => order.at('pay')],
  ['has a deposit', 'in-store', (order) => act(order, 'pay', { amount: 100 })],
  ['has a receipt', 'transfer', (order) => sendReceipt(order, '%PDF-1.4')],
])('an order that %s is not the buyer’s to cancel', async (_name, payment, prepare) => {
  const order = await orderBy(payment)
  await prepare(order)

  const { status, body } = await ask(order, 'cancel')

  expect([status, body.error.code]).toEqual([409, 'not_allowed'])
  expect((await stockOf(order.variantId)).quantity).toBe(4)
})

test('nor is one whose provider doesn’t answer', async () => {
  const order = await orderBy('card')
  await order.at('fault', { kind: 'error' })
  expect((await ask(order, 'cancel')).body.error).toMatchObject({
    code: 'not_allowed',
    fields: { payment: expect.any(String) },
  })
  await order.at('fault')
  await succeed(ask(order, 'cancel'))
})

test('a receipt puts the order first, and holds it until staff have looked', async () => {
  const order = await orderBy('transfer')
  await orderBy('transfer')
  const picture = await photo()
    .withExif({ IFD0: { Artist: 'Clienta' } })
    .toBuffer()
  await succeed(sendReceipt(order, picture))
  const { files, receiptAt } = await succeed(sendReceipt(order, picture))
  expect(files).toHaveLength(1)

  const { items } = await succeed(owner.get('/staff/orders?needs=confirm'))
  expect(items[0]).toMatchObject({ number: order.number, hasReceipt: true })
  await runExpiry([order])
  expect(await buyerOrder(order)).toMatchObject({ status: 'processing', receiptAt })

  const file = await fetch(shopUrl + files[0].url)
  expect(file.headers.get('Cache-Control')).toBe('no-store')
  const kept = await sharp(await file.arrayBuffer()).metadata()
  expect([kept.format, kept.exif]).toEqual(['jpeg', undefined])
  const stranger = await orderBy('transfer')
  expect((await visitor.get(`/shop/orders/${stranger.token}/files/${files[0].id}`)).status).toBe(
    404,
  )

  const declined = await succeed(act(order, 'decline-receipt', { answer: 'Es otra cuenta' }))
  expect(Date.parse(declined.payBy)).toBeGreaterThan(Date.now())
  expect((await waitForEmail(order.email, /No encontramos/)).text).toContain('Es otra cuenta')
  await runExpiry([order])
  expect((await buyerOrder(order)).paymentStatus).toBe('expired')
})

test('a receipt is a picture or a PDF of up to 10 MB', async () => {
  const order = await orderBy('transfer')
  const pdf = (bytes) => Buffer.from('%PDF-1.4'.padEnd(bytes))

  for (const text of ['', '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', 'hola'])
    expect((await sendReceipt(order, text)).body.error.fields).toHaveProperty('file')
  expect((await sendReceipt(order, pdf(10 * 2 ** 20 + 1))).status).toBe(413)
  expect((await buyerOrder(order)).receiptAt).toBeNull()
  expect((await succeed(sendReceipt(order, pdf(10 * 2 ** 20)))).files).toHaveLength(1)
})

test('a transfer order where she tried a card and gave up stays under To confirm', async () => {
  const order = await orderBy('transfer')
  await succeed(payAgain(order, 'card'))

  expect(await needsOf(order)).toEqual(['confirm'])
  expect((await check(order)).may.sendReceipt).toBe(true)
  expect((await succeed(act(order, 'pay'))).payment).toBe('transfer')
  expect(await needsOf(await orderBy('card'))).toEqual([])
})

test('receipts, requests and corrected details are downloaded and erased with their buyer', async () => {
  const order = await orderBy('transfer')
  await succeed(correct(order, { customer: { name: 'Nombre Nuevo' } }))
  await succeed(sendReceipt(order, '%PDF-1.4'))
  await succeed(act(order, 'pay'))
  await succeed(act(order, 'deliver'))
  const lines = [{ variantId: order.variantId, quantity: 1 }]
  await succeed(ask(order, 'return', { kind: 'return', reason: 'mind', lines, message: 'Secreto' }))
  await succeed(act(order, 'return', { accept: false, answer: 'Reservado' }))
  const { customerId, files } = await staffOrder(order)

  const { orders } = await succeed(owner.get(`/staff/customers/${customerId}/data`))
  expect(orders).toMatchObject([
    { files: [{ url: shopUrl + files[0].url }], returnRequests: [{ message: 'Secreto' }] },
  ])
  await succeed(owner.delete(`/staff/customers/${customerId}`))

  const mongo = await MongoClient.connect(process.env.DATABASE_URI)
  const stored = await mongo.db().collection('orders').findOne({ number: order.number })
  const kept = await mongo.db().collection('order-files').countDocuments({ order: order.number })
  await mongo.close()
  expect(JSON.stringify(stored)).not.toMatch(
    new RegExp(`Clienta|Nuevo|${order.email}|Secreto|Reservado`),
  )
  expect(kept).toBe(0)
  expect((await correct(order, { customer: { name: 'De vuelta' } })).status).toBe(409)
})

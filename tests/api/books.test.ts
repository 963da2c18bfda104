import { MongoClient } from 'mongodb'
import { afterAll, expect, test } from 'vitest'
import { shopUrl, succeed } from '../support/api'
import { figuresOf, on, rowsOf, undate } from '../support/books'
import { createProduct } from '../support/catalog'
import { sell } from '../support/counter'
import { act, ask, buy, correct, invoice, sellGiftCard, staffOrder } from '../support/orders'
import { paidOrder } from '../support/payments'
import { asOwner } from '../support/people'

// Each test has days of its own, in 2007 and 2008. Mexico City is at UTC-6 in winter.

const mongo = new MongoClient(process.env.DATABASE_URI)
const at = (day, work, time = '12:00') => on(mongo.db(), `${day}T${time}:00-06:00`, work)
const money = (from, to?) => figuresOf('reports/money', from, to)
const exported = async (from, to?) => rowsOf(await figuresOf('money-export', from, to))
const variant = async () => (await createProduct({ price: 1160_00, stock: 20 })).variantId
const takeBack = (order, variantId) =>
  succeed(act(order, 'changes', { remove: [{ variantId, quantity: 1 }] }))

afterAll(async () => {
  await undate(mongo.db(), '2009-01-01')
  await mongo.close()
})

async function download(from, to) {
  const headers = { Authorization: `JWT ${(await asOwner()).token}` }
  const response = await fetch(`${shopUrl}/api/staff/money-export?from=${from}&to=${to}`, {
    headers,
  })
  const bytes = Buffer.from(await response.arrayBuffer())
  return { bytes, name: response.headers.get('Content-Disposition') }
}

test('a month’s file and figures are the same after the next month’s payments and refunds', async () => {
  const variantId = await variant()
  const november = ['2007-11-01', '2007-11-30'] as const
  const [returned, cancelled, late] = await at(
    '2007-11-30',
    async () => [
      await sell(variantId, { invoice }),
      await sell(variantId, { tender: 'terminal', handedOver: false }),
      await buy(variantId),
    ],
    '23:30',
  )
  const read = async () => ({
    file: await download(...november),
    money: await money(...november),
    dashboard: (await figuresOf('dashboard', ...november)).figures,
  })
  const before = await read()
  expect(before.file.name).toBe('attachment; filename="movimientos-2007-11-01-2007-11-30.csv"')
  expect(before.dashboard).toEqual({ sales: 2320_00, orders: 3, products: 2, customers: 1 })

  await at(
    '2007-12-01',
    async () => {
      await succeed(act(late, 'pay', { tender: 'transfer' }))
      await takeBack(returned, variantId)
      await succeed(act(returned, 'refund', { amount: 1160_00 }))
      await succeed(correct(returned, { invoice: { name: 'OTRA RAZON' } }))
      await succeed(act(cancelled, 'cancel'))
      await succeed(act(cancelled, 'channel', { channel: 'instagram' }))
    },
    '00:10',
  )

  expect(await read()).toEqual(before)
  expect(rowsOf(before.file.bytes.toString())).toMatchObject([
    { Fecha: '2007-11-30', Hora: '23:30', Monto: '1160.00', RFC: invoice.rfc },
    { Monto: '1160.00', RFC: '' },
  ])
  expect(await money('2007-12-01', '2007-12-31')).toMatchObject({
    ...{ received: 1160_00, refunded: 1160_00, sales: -1160_00, held: 1160_00, tax: -160_00 },
    byTender: { cash: -1160_00, terminal: 0, transfer: 1160_00 },
  })
  expect(
    (await exported('2007-12-01', '2007-12-31'))
      .map(Object.values)
      .map((row) => [row[2], row[4], ...row.slice(7, 13), row[15]].join('|')),
  ).toEqual([
    'Payment|Transfer|1160.00|1160.00|1000.00|16|160.00|0.00|',
    'Refund|Cash|-1160.00|-1160.00|-1000.00|16|-160.00|0.00|OTRA RAZON',
    'Cancelled, not yet refunded||0.00|-1160.00|-1000.00|16|-160.00|1160.00|',
  ])
})

test('a paid order that is cancelled is in neither sales nor orders, and its refund is no sale', async () => {
  const variantId = await variant()
  const order = await at('2008-01-10', async () => {
    const order = await sell(variantId, { handedOver: false, customer: { name: 'Cancelada' } })
    return succeed(act(order, 'cancel'))
  })
  const buyer = await succeed((await asOwner()).get(`/staff/customers/${order.customerId}`))
  expect(buyer).toMatchObject({ orders: 0, spent: 0 })
  await at('2008-01-11', () => succeed(act(order, 'refund', { amount: 1160_00 })))

  expect(await figuresOf('dashboard', '2008-01-10')).toMatchObject({
    figures: { sales: 0, orders: 0, products: 0, customers: 0 },
    apart: { held: 1160_00, credit: 0 },
  })
  expect(await money('2008-01-11')).toMatchObject({ refunded: 1160_00, sales: 0, held: -1160_00 })
})

test('a gift card is money when it is sold, and a sale when it is spent', async () => {
  const variantId = await variant()
  const card = await at('2008-01-20', () => sellGiftCard(1000_00, { tender: 'terminal' }))
  await at('2008-01-21', () => sell(variantId, { giftCard: { code: card.code, amount: 1000_00 } }))

  expect(await money('2008-01-20')).toMatchObject({ received: 1000_00, sales: 0, credit: 1000_00 })
  expect(await money('2008-01-21')).toMatchObject({
    received: 160_00,
    sales: 1160_00,
    credit: -1000_00,
  })
  const { byTender, sales, credit } = await money('2008-01-20', '2008-01-21')
  expect([byTender, sales, credit]).toEqual([
    { cash: 160_00, terminal: 1000_00, transfer: 0 },
    1160_00,
    0,
  ])
})

test('store credit is no refund, and cancelling it leaves the money held, once', async () => {
  const variantId = await variant()
  const order = await at('2008-01-25', async () => {
    const order = await sell(variantId)
    await takeBack(order, variantId)
    return succeed(act(order, 'credit'))
  })
  const cancel = `/staff/gift-cards/${order.refunds[0].giftCard}/cancel`
  await at('2008-01-26', async () => succeed((await asOwner()).post(cancel)))

  expect(await money('2008-01-25')).toMatchObject({
    received: 1160_00,
    refunded: 0,
    sales: 0,
    held: 0,
    credit: 1160_00,
  })
  expect(await money('2008-01-26')).toMatchObject({ refunded: 0, held: 1160_00, credit: -1160_00 })
})

test('a provider’s payment and refund go under its method, with its reference', async () => {
  const order = await at('2008-02-01', async () => {
    const order = await paidOrder('card')
    await succeed(act(order, 'refund', { amount: 100_00 }))
    return staffOrder(order)
  })
  expect((await money('2008-02-01')).byTender.card).toBe(400_00)
  expect((await exported('2008-02-01')).map((row) => [row.Amount, row.Reference])).toEqual([
    ['500.00', order.payments[0].reference],
    ['-100.00', expect.stringMatching(/^re_/)],
  ])
})

test('a payment that is undone was never received', async () => {
  const variantId = await variant()
  await at('2008-02-05', async () => {
    const paid = await succeed(act(await buy(variantId), 'pay', { tender: 'cash' }))
    await succeed(act(paid, 'undo-payment', { payment: paid.payments[0].id }))
  })
  expect(await money('2008-02-05')).toMatchObject({ received: 0, refunded: 0, sales: 0 })
})

test('an invoice that is asked for later is in its payment’s row, or in a later period’s own', async () => {
  const variantId = await variant()
  const order = await at('2008-02-10', () => sell(variantId, { customer: { name: 'Factura' } }))
  await at('2008-02-12', () => succeed(ask(order, 'invoice', { invoice })))
  const rfcs = async (from, to) => (await exported(from, to)).map((row) => [row.Event, row.RFC])

  expect(await rfcs('2008-02-10', '2008-02-11')).toEqual([['Payment', '']])
  expect(await rfcs('2008-02-10', '2008-02-12')).toEqual([['Payment', invoice.rfc]])
  expect(await rfcs('2008-02-12', '2008-02-12')).toEqual([
    ['Invoice data for an earlier payment', invoice.rfc],
  ])

  const { customerId } = await staffOrder(order)
  await succeed((await asOwner()).delete(`/staff/customers/${customerId}`))
  expect(await rfcs('2008-02-10', '2008-02-12')).toEqual([['Payment', '']])
})

test('the books hold, for every order in the shop, what its own rows say', async () => {
  const sum = (name) => ({ $sum: `$${name}` })
  const booked = await mongo
    .db()
    .collection('book-entries')
    .aggregate([
      { $group: { _id: '$order', sales: sum('sales'), held: sum('held') } },
      { $lookup: { from: 'orders', localField: '_id', foreignField: 'number', as: 'order' } },
      { $unwind: '$order' },
    ])
    .toArray()
  expect(booked.length).toBeGreaterThan(80)
  for (const { sales, held, order } of booked)
    expect(sales + held, `#${order.number}`).toBe(order.amountPaid - order.amountRefunded)
})

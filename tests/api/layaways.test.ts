import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { succeed } from '../support/api'
import { createProduct, stockOf } from '../support/catalog'
import { saleBody, sell, submitSale } from '../support/counter'
import { emailsTo, waitForEmail } from '../support/mail'
import { act, address, buyerOrder, correct, needsOf, newBuyer, staffOrder } from '../support/orders'
import { movesOf, orderBy, paidOrder, payAgain, runExpiry, runReminders } from '../support/payments'
import { asOwner } from '../support/people'

const daysTo = (moment) => Math.floor((Date.parse(moment) - Date.now()) / 86_400_000)

test('an apartado is paid in parts, each with its tender, and never above what is left', async () => {
  const order = await orderBy('in-store')

  const first = await succeed(act(order, 'pay', { amount: 10_000, tender: 'cash' }))
  expect(first).toMatchObject({ paymentStatus: 'partly-paid', balance: 40_000, due: 40_000 })
  expect(daysTo(first.payBy)).toBe(30)
  expect((await waitForEmail(order.email, /abono/)).text).toContain('Te falta pagar $400.00')
  expect((await act(order, 'deliver')).status).toBe(409)
  expect((await act(order, 'pay', { amount: 40_001 })).body.error.fields).toHaveProperty('amount')

  const second = { amount: 15_000, tender: 'transfer', seenPaid: 10_000 }
  const twice = await Promise.all([1, 2].map(() => act(order, 'pay', second)))
  expect(twice.map(({ status }) => status).toSorted()).toEqual([200, 409])
  const last = await succeed(act(order, 'pay', { tender: 'terminal' }))
  expect(last).toMatchObject({ paymentStatus: 'paid', balance: 0, payBy: null })
  expect(last.payments.map(({ amount, tender }) => [amount, tender])).toEqual([
    [10_000, 'cash'],
    [15_000, 'transfer'],
    [25_000, 'terminal'],
  ])
})

test('a part that is sent again under its key is recorded once', async () => {
  const order = await orderBy('in-store')
  const [owner, key] = [await asOwner(), { 'Idempotency-Key': randomUUID() }]
  const send = () =>
    succeed(owner.post(`/staff/orders/${order.number}/pay`, { amount: 10_000 }, key))
  await send()
  await send()
  expect((await staffOrder(order)).amountPaid).toBe(10_000)
})

test('an overdue one is flagged and keeps its goods, and a provider is asked only for the rest', async () => {
  const order = await orderBy('transfer')
  await succeed(act(order, 'pay', { amount: 20_000 }))
  expect(await needsOf(order)).toEqual(['collect'])

  await runExpiry([order], 24 * 40)

  expect(await buyerOrder(order)).toMatchObject({ status: 'processing', due: 30_000 })
  expect((await stockOf(order.variantId)).quantity).toBe(4)
  expect(await needsOf(order)).toEqual(['attention', 'collect'])
  const { items } = await succeed((await asOwner()).get('/staff/orders?needs=collect'))
  expect(items[0]).toMatchObject({ number: order.number, isOverdue: true, rest: { due: 30_000 } })
  await succeed(payAgain(order, 'card'))
  expect((await staffOrder(order)).payments.at(-1)).toMatchObject({ state: 'open', amount: 30_000 })
  await succeed(correct(order, { payBy: new Date(Date.now() + 86_400_000) }))
  expect(await needsOf(order)).toEqual(['collect'])
  expect(await succeed(act(order, 'cancel'))).toMatchObject({ refundDue: 20_000, due: 0 })
})

test('a reminder goes once before its date', async () => {
  const order = await orderBy('transfer')
  const { documentId, payBy } = await succeed(act(order, 'pay', { amount: 20_000 }))
  const remindAt = async () =>
    (await succeed((await asOwner()).get(`/orders/${documentId}`))).remindAt
  expect(daysTo(payBy) - daysTo(await remindAt())).toBeGreaterThanOrEqual(2)

  await runReminders([order])
  await succeed(act(order, 'pay', { amount: 1000 }))

  expect((await waitForEmail(order.email, /Te falta pagar \$300/)).text).toContain('CLABE')
  expect(await remindAt()).toBeNull()
  expect(await movesOf(order)).toEqual(['placed', 'paid', 'reminded', 'paid'])
})

test('the counter takes a deposit from someone with a name, until the day that staff chose', async () => {
  const { variantId } = await createProduct()
  const payBy = new Date(Date.now() + 5.5 * 86_400_000).toISOString()
  const terms = { paid: false, handedOver: false, deposit: 15_000, payBy }
  const problems = async (changes) => {
    const body = await saleBody([{ variantId, quantity: 1 }], { ...terms, ...changes })
    return Object.keys((await submitSale(body)).body.error.fields)
  }
  const customer = newBuyer()
  expect(await problems({})).toEqual(['customer.name'])
  expect(await problems({ customer, deposit: 50_000 })).toEqual(['deposit'])

  const sale = await sell(variantId, { ...terms, customer })

  expect(await staffOrder(sale)).toMatchObject({
    due: 35_000,
    payBy,
    payments: [{ tender: 'cash' }],
  })
})

test('a chat sale that ships is never to be paid at pickup', async () => {
  const { variantId } = await createProduct()
  const terms = {
    delivery: 'standard',
    address,
    handedOver: false,
    channel: 'whatsapp',
    locale: 'en',
  }
  const [customer, other] = [newBuyer(), newBuyer()]

  const unpaid = await sell(variantId, { ...terms, customer, paid: false })
  await sell(variantId, { ...terms, customer: other })

  expect(await buyerOrder(unpaid)).toMatchObject({
    payment: 'transfer',
    transfer: expect.any(Object),
  })
  for (const { email } of [customer, other]) {
    await waitForEmail(email)
    expect(JSON.stringify(await emailsTo(email))).not.toMatch(/pick ?(it )?up/i)
  }
})

test('a payment that was recorded by mistake today is due again, with no refund', async () => {
  const order = await orderBy('transfer')
  const [{ id }] = (await succeed(act(order, 'pay'))).payments

  expect(await succeed(act(order, 'undo-payment', { payment: id }))).toMatchObject({
    ...{ paymentStatus: 'awaiting', due: 50_000, amountPaid: 0, refunds: [] },
  })

  expect((await act(order, 'undo-payment', { payment: id })).status).toBe(409)
  expect((await succeed(act(order, 'pay', { amount: 4000 }))).due).toBe(46_000)
  const byCard = await staffOrder(await paidOrder('card'))
  expect((await act(byCard, 'undo-payment', { payment: byCard.payments[0].id })).status).toBe(409)
})

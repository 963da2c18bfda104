import { expect, test } from 'vitest'
import { succeed } from '../support/api'
import { act, staffOrder } from '../support/orders'
import { check, movesOf, orderBy, paidOrder } from '../support/payments'
import { asOwner } from '../support/people'

const owner = await asOwner()
const refund = (order, amount, more = {}) => act(order, 'refund', { amount, ...more })
const refundsAtProvider = async (order) => (await order.at('show')).refunds

test('simultaneous refunds by hand cannot exceed the payment', async () => {
  const order = await paidOrder('oxxo')
  const answers = await Promise.all([1, 2, 3].map(() => refund(order, 30_000)))

  expect(answers.map(({ status }) => status).sort()).toEqual([200, 400, 400])
  expect((await staffOrder(order)).refunds).toMatchObject([
    { amount: 30_000, state: 'done', manual: true },
  ])
})

test('an order paid twice is flagged, and the second payment is the one returned', async () => {
  const order = await orderBy('card')
  expect((await refund(order, 1)).body.error.code).toBe('not_allowed')
  await order.at('pay')
  await succeed(act(order, 'pay'))
  await check(order)
  expect((await staffOrder(order)).refundDue).toBe(order.total)

  expect(await succeed(refund(order, order.total))).toMatchObject({
    paymentStatus: 'paid',
    refundDue: 0,
  })
  expect(await refundsAtProvider(order)).toMatchObject([{ amount: order.total }])
})

test('an owner can settle a flag without a refund, until more money comes', async () => {
  const order = await orderBy('card')
  const flagged = async () => {
    const query = `/staff/orders?q=${order.number}`
    const { items } = await succeed(owner.get(query))
    const waiting = await succeed(owner.get(`${query}&needs=attention`))
    return [items[0].flagged, waiting.total]
  }
  expect((await act(order, 'resolve')).body.error.code).toBe('not_allowed')
  await order.at('pay')
  await succeed(act(order, 'pay'))
  await succeed(act(order, 'cancel'))
  expect(await flagged()).toEqual([true, 1])

  const { history } = await succeed(act(order, 'resolve', { note: 'Saldo a favor' }))
  expect(history.at(-1)).toMatchObject({ move: 'resolved', note: 'Saldo a favor' })
  expect(await flagged()).toEqual([false, 0])
  expect(await movesOf(order)).toContain('resolved')

  await check(order)
  expect(await flagged()).toEqual([true, 1])
})

test('money returned by hand is not also returned by the provider', async () => {
  const order = await paidOrder('card')
  expect((await succeed(refund(order, 100, { manual: true }))).amountRefunded).toBe(100)
  expect(await refundsAtProvider(order)).toEqual([])
})

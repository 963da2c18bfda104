import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { succeed } from '../support/api'
import { createProduct } from '../support/catalog'
import { waitForEmail } from '../support/mail'
import { act, orderBody, staffOrder, submitOrder } from '../support/orders'
import {
  atProvider,
  attemptsAt,
  check,
  movesOf,
  orderBy,
  paidOrder,
  payAgain,
  runReconciliation,
} from '../support/payments'

// What holds for all providers is in every-provider/.

test('double clicks lead to one page', async () => {
  const { variantId } = await createProduct()
  const body = await orderBody([{ variantId, quantity: 1 }], { payment: 'card' })
  const key = randomUUID()
  const [order, twin] = await Promise.all([1, 2].map(() => succeed(submitOrder(body, key))))
  expect(twin).toEqual(order)

  const again = await Promise.all([1, 2].map(() => succeed(payAgain(order, 'paypal'))))
  expect(again[0]).toEqual(again[1])
  expect(await attemptsAt('paypal', order)).toHaveLength(1)
  expect(await attemptsAt('stripe', order)).toMatchObject([{ status: 'expired' }])
})

test('changing method back and forth never moves the deadline past the longest hold', async () => {
  const order = await orderBy('card')
  for (const method of ['in-store', 'card', 'paypal', 'in-store'])
    await succeed(payAgain(order, method))

  const { payBy, placedAt } = await check(order)
  expect(Date.parse(payBy) - Date.parse(placedAt)).toBe(72 * 3_600_000)
  expect((await payAgain(order, 'barter')).body.error.fields).toHaveProperty('payment')
})

test('a PayPal page left open charges nothing once the order is paid or cancelled', async () => {
  const [paid, cancelled] = [await orderBy('paypal'), await orderBy('paypal')]
  await atProvider((await succeed(payAgain(paid, 'card'))).paymentUrl, 'pay')
  await check(paid)
  await succeed(act(cancelled, 'cancel'))

  for (const order of [paid, cancelled]) {
    await order.at('pay')
    expect(await order.at('send')).toEqual([200])
    expect((await order.at('show')).capture).toBeNull()
  }
})

test.each([
  ['COMPLETED', { paymentStatus: 'paid' }, ['placed', 'paid']],
  ['PENDING', { paymentStatus: 'awaiting', paymentPending: true }, ['placed']],
  [null, { paymentStatus: 'failed' }, ['placed', 'payment-failed']],
])('after an unknown 422, PayPal’s order decides: capture %s', async (outcome, state, moves) => {
  const order = await orderBy('paypal')
  await order.at('pay', { outcome, issue: 'SOMETHING_NEW' })

  expect(await check(order)).toMatchObject(state)
  expect(await movesOf(order)).toEqual(moves)
})

test('reconciliation finds a PayPal capture whose answer was lost', async () => {
  const order = await orderBy('paypal')
  await order.at('pay')
  await order.at('fault', { kind: 'lose', only: 'capture' })
  expect((await check(order)).paymentStatus).toBe('awaiting')

  await runReconciliation([order])
  expect(await movesOf(order)).toEqual(['placed', 'paid'])
})

test('a PayPal approval for another amount is not charged', async () => {
  const order = await orderBy('paypal')
  await order.at('change', { amount: 900_00 })
  await order.at('pay')
  await check(order)
  expect((await order.at('show')).isCharged).toBe(false)
})

test('a PayPal capture that a dispute puts on hold stays paid', async () => {
  const order = await paidOrder('paypal')
  await order.at('dispute', { holds: true })
  await order.at('send')
  expect(await staffOrder(order)).toMatchObject({ paymentStatus: 'paid', disputed: true })
})

test.each(['card', 'mercado-pago'])(
  '%s: a page that is no longer needed is closed',
  async (way) => {
    const order = await orderBy(way)
    await succeed(act(order, 'pay'))
    await runReconciliation([order])
    expect((await order.at('show')).isOpen).toBe(false)
    expect(await movesOf(order)).toEqual(['placed', 'paid'])
  },
)

test.each(['cash', 'transfer'])('Mercado Pago’s voucher for %s reaches its buyer', async (by) => {
  const order = await orderBy('mercado-pago')
  expect((await order.at('pend', { by })).days).toBe(3)
  const { voucher } = await check(order)

  const email = await waitForEmail(order.email, /ficha de pago/)
  expect(email.text).toContain(voucher.url)
  expect(email.text).not.toContain('OXXO')
})

test('a card that Mercado Pago’s review turns down frees the order to be paid again', async () => {
  const order = await orderBy('mercado-pago')
  await order.at('pend', { by: 'review' })
  expect(await check(order)).toMatchObject({ paymentPending: true, voucher: null })

  await order.at('settle', { paid: false })
  expect(await check(order)).toMatchObject({ paymentStatus: 'failed', paymentPending: false })
})

test('money on a declined Mercado Pago page, which cannot be closed, is still recorded', async () => {
  const order = await orderBy('mercado-pago')
  await order.at('decline')
  await succeed(payAgain(order, 'transfer'))
  await order.at('pay')
  await order.at('send')

  await succeed(act(order, 'refund', { amount: 100_00 }))
  expect(await staffOrder(order)).toMatchObject({ amountPaid: order.total, amountRefunded: 100_00 })
})

test('Mercado Pago’s notice of a chargeback finds its order, though it names only the case', async () => {
  const order = await paidOrder('mercado-pago')
  await order.at('dispute')
  expect(await order.at('send', { last: true })).toEqual([200])
  expect(await movesOf(order)).toEqual(['placed', 'paid', 'disputed'])
})

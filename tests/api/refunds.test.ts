import { describe, expect, test } from 'vitest'
import { ownerLogin, succeed } from '../support/api'
import { act, staffOrder } from '../support/orders'
import { check, movesOf, orderBy, paidOrder, runReconciliation } from '../support/payments'
import { asOwner } from '../support/people'

const owner = await asOwner()
const refund = (order, amount, more = {}) => act(order, 'refund', { amount, ...more })
const refundsAtProvider = async (order) => (await order.at('show')).refunds

describe.each(['card', 'paypal'])('%s', (method) => {
  test('is refunded in part and then in whole, and never above that', async () => {
    const order = await paidOrder(method)
    const part = await succeed(refund(order, 10_001, { key: 'first', note: 'Llegó rayado' }))
    expect(part).toMatchObject({ paymentStatus: 'partly-refunded', amountRefunded: 10_001 })
    expect(part.history.at(-1)).toMatchObject({
      move: 'refunded',
      amount: 10_001,
      note: 'Llegó rayado',
    })

    await succeed(refund(order, 10_001, { key: 'first' }))
    expect((await refund(order, 5, { key: 'first' })).body.error.code).toBe('key_reused')
    expect((await refund(order, 40_000)).body.error.fields).toHaveProperty('amount')
    await succeed(refund(order, 39_999))
    await order.at('send')

    expect((await staffOrder(order)).paymentStatus).toBe('refunded')
    expect(await movesOf(order)).toEqual(['placed', 'paid', 'refunded', 'refunded'])
    expect(await refundsAtProvider(order)).toHaveLength(2)
  })

  test('made in the dashboard is recorded once', async () => {
    const order = await paidOrder(method)
    await order.at('change', { events: [] })
    await order.at('refund', { amount: 12_345 })
    await order.at('send', { times: 3 })

    expect((await staffOrder(order)).refunds).toMatchObject([{ amount: 12_345, state: 'done' }])
  })

  test('made in the dashboard and recorded by hand counts once', async () => {
    const order = await paidOrder(method)
    await order.at('change', { events: [] })
    await order.at('refund', { amount: order.total })
    await succeed(refund(order, order.total, { manual: true }))
    await order.at('send', { times: 2 })

    expect((await staffOrder(order)).amountRefunded).toBe(order.total)
    expect(await movesOf(order)).toEqual(['placed', 'paid', 'refunded'])
  })

  test('that the provider refuses can be tried again', async () => {
    const order = await paidOrder(method)
    await order.at('fault', { kind: 'refuse' })
    expect((await refund(order, order.total, { key: 'same' })).body.error.code).toBe(
      'provider_failed',
    )

    await order.at('fault')
    await succeed(refund(order, order.total, { key: 'same' }))
    expect(await movesOf(order)).toEqual(['placed', 'paid', 'refund-failed', 'refunded'])
  })

  test.each(['lose', 'error'])(
    'without a clear answer (%s) is finished later, once',
    async (kind) => {
      const order = await paidOrder(method)
      await order.at('fault', { kind })
      const promised = await succeed(refund(order, order.total))
      expect(promised).toMatchObject({ refundable: 0, refunds: [{ state: 'pending' }] })

      await order.at('fault')
      await runReconciliation([order])
      const { history, paymentStatus } = await staffOrder(order)
      expect([paymentStatus, history.at(-1).by]).toEqual(['refunded', ownerLogin.email])
      expect(await refundsAtProvider(order)).toHaveLength(1)
    },
  )
})

test.each(['card', 'oxxo'])(
  'simultaneous refunds of %s cannot exceed the payment',
  async (method) => {
    const order = await paidOrder(method)
    const answers = await Promise.all([1, 2, 3].map(() => refund(order, 30_000)))

    expect(answers.map(({ status }) => status).sort()).toEqual([200, 400, 400])
    expect((await staffOrder(order)).refunds).toMatchObject([
      { amount: 30_000, state: 'done', manual: method === 'oxxo' },
    ])
  },
)

test('a refund that is slow, and later bounces, leaves the money refundable', async () => {
  const order = await paidOrder('card')
  await order.at('change', { slowRefunds: true })
  expect((await succeed(refund(order, order.total))).amountRefunded).toBe(0)

  for (const done of [true, false]) {
    await order.at('settleRefund', { done })
    await order.at('send')
  }
  expect(await movesOf(order)).toEqual(['placed', 'paid', 'refunded', 'refund-failed'])
  expect(await staffOrder(order)).toMatchObject({ paymentStatus: 'paid', refundable: order.total })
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

import { describe, expect, test } from 'vitest'
import { ownerLogin, succeed } from '../../support/api'
import { figuresOf, today } from '../../support/books'
import { emailsTo, waitForEmail } from '../../support/mail'
import { act, buyerOrder, staffOrder } from '../../support/orders'
import { isFlagged, movesOf, paidOrder, PROVIDERS, runReconciliation } from '../../support/payments'

const refund = (order, amount, more = {}) => act(order, 'refund', { amount, ...more })
const refundsAtProvider = async (order) => (await order.at('show')).refunds
const refundedToday = async () => (await figuresOf('reports/money', today())).refunded

describe.each(PROVIDERS)('$provider', ({ method }) => {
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

  test('simultaneous ones cannot exceed the payment', async () => {
    const order = await paidOrder(method)
    const answers = await Promise.all([1, 2, 3].map(() => refund(order, 30_000)))

    expect(answers.map(({ status }) => status).sort()).toEqual([200, 400, 400])
    expect((await staffOrder(order)).refunds).toMatchObject([{ amount: 30_000, state: 'done' }])
    expect(await refundsAtProvider(order)).toHaveLength(1)
  })

  test('equal ones that race their own webhooks are each counted once', async () => {
    const order = await paidOrder(method)
    const refunding = [1, 2, 3].map(() => succeed(refund(order, 10_000)))
    await Promise.all([...refunding, order.at('send', { times: 6 })])
    await order.at('send')

    const { refunds, amountRefunded, inDoubt } = await staffOrder(order)
    expect([refunds.length, amountRefunded, inDoubt]).toEqual([3, 30_000, false])
    expect(await refundsAtProvider(order)).toHaveLength(3)
  })

  test('that is slow, and later bounces, leaves the money refundable', async () => {
    const order = await paidOrder(method)
    await order.at('change', { slowRefunds: true })
    expect((await succeed(refund(order, order.total))).amountRefunded).toBe(0)

    for (const done of [true, false]) {
      await order.at('settleRefund', { done })
      await order.at('send')
    }
    expect(await movesOf(order)).toEqual(['placed', 'paid', 'refunded', 'refund-failed'])
    expect(await staffOrder(order)).toMatchObject({
      paymentStatus: 'paid',
      refundable: order.total,
    })
  })

  test('made in the dashboard and then recorded by hand raises the question too', async () => {
    const order = await paidOrder(method)
    await succeed(refund(order, 50_00))
    await order.at('refund', { amount: 120_00 })
    await order.at('send')
    expect((await succeed(refund(order, 50_00, { manual: true }))).inDoubt).toBe(false)

    const { refunds } = await succeed(refund(order, 120_00, { manual: true }))
    const merged = await succeed(act(order, 'twin-refund', { refund: refunds[3].id, isSame: true }))
    expect(merged.refunds.map(({ withdrawn }) => withdrawn)).toEqual([false, false, false, true])
    expect(merged.amountRefunded).toBe(220_00)
  })

  test.each([
    { isSame: true, amount: 500_00, total: 500_00 },
    { isSame: false, amount: 120_00, total: 240_00 },
  ])('by hand and in the dashboard, an owner says if they are one: $isSame', async (answer) => {
    const { isSame, amount, total } = answer
    const [order, before] = [await paidOrder(method), await refundedToday()]
    await succeed(refund(order, amount, { manual: true }))
    await order.at('refund', { amount })
    await order.at('send', { times: 2 })

    const { refunds, amountRefunded } = await staffOrder(order)
    expect([amountRefunded, await isFlagged(order)]).toEqual([2 * amount, true])
    expect(refunds.map(({ twin }) => twin)).toEqual([null, refunds[0].id])

    const question = { refund: refunds[1].id, isSame }
    await succeed(act(order, 'twin-refund', question))
    expect((await act(order, 'twin-refund', question)).status).toBe(409)
    await order.at('send')
    expect([(await staffOrder(order)).amountRefunded, await isFlagged(order)]).toEqual([
      total,
      false,
    ])
    expect(await refundedToday()).toBe(before + total)
    const shown = (await buyerOrder(order)).history.filter(({ move }) => move === 'refunded')
    expect(shown).toHaveLength(total / amount)

    await waitForEmail(order.email, /[Rr]eembols/)
    const told = (await emailsTo(order.email)).filter(({ subject }) => /[Rr]eembols/.test(subject))
    expect(told).toHaveLength(1)
  })
})

import { describe, expect, test } from 'vitest'
import { succeed, visitor } from '../../support/api'
import { createProduct, stockOf } from '../../support/catalog'
import { emailsTo, waitForEmail } from '../../support/mail'
import { buy, staffOrder } from '../../support/orders'
import {
  atProvider,
  attemptsAt,
  check,
  movesOf,
  orderBy,
  payAgain,
  PROVIDERS,
  runReconciliation,
  whileFailing,
} from '../../support/payments'

describe.each(PROVIDERS)('$provider', ({ provider, method, slow }) => {
  test('a webhook pays the order when the buyer never comes back', async () => {
    const order = await buy((await createProduct()).variantId, 1, { payment: method })
    const charged = await atProvider(order.paymentUrl, 'pay')

    expect(charged).toMatchObject({ amount: order.total, orderNumber: order.number })
    expect(charged.returnUrl).toContain(`/es/orders/${order.token}?from=provider`)
    await expect
      .poll(() => staffOrder(order), { timeout: 20_000 })
      .toMatchObject({ paymentStatus: 'paid' })
  })

  test('a bad signature changes nothing', async () => {
    const order = await orderBy(method)
    await order.at('pay')

    expect(await order.at('send', { forged: true })).toEqual([400])
    expect((await visitor.post(`/webhooks/${provider}`, {})).status).toBe(400)
    expect(await movesOf(order)).toEqual(['placed'])
  })

  test('a declined payment can be made again, on a new page', async () => {
    const order = await orderBy(method)
    await order.at('decline')
    await Promise.all([check(order), check(order)])

    const { paymentUrl } = await succeed(payAgain(order, method))
    expect(paymentUrl).not.toBe(order.paymentUrl)
    await atProvider(paymentUrl, 'pay')
    expect((await check(order)).amountPaid).toBe(order.total)
    expect(await movesOf(order)).toEqual(['placed', 'payment-failed', 'payment-started', 'paid'])
  })

  test('changing method finds that the first attempt was paid', async () => {
    const order = await orderBy(method)
    await order.at('pay')

    expect((await payAgain(order, 'oxxo')).body.error.code).toBe('not_allowed')
    expect(await movesOf(order)).toEqual(['placed', 'paid'])
  })

  test.each(['error', 'lose'])(
    'after a fault (%s) the order stands, and is paid on one page',
    async (kind) => {
      const order = await whileFailing(provider, { kind, only: 'checkout' }, async () => {
        const placed = await orderBy(method)
        expect((await payAgain(placed, method)).body.error.code).toBe('provider_failed')
        return placed
      })
      expect(order.paymentUrl).toBeUndefined()

      await atProvider((await succeed(payAgain(order, method))).paymentUrl, 'pay')
      expect((await check(order)).paymentStatus).toBe('paid')
      expect(await attemptsAt(provider, order)).toHaveLength(1)
    },
  )

  test('a webhook that cannot be checked is refused, so that it is sent again', async () => {
    const order = await orderBy(method)
    await order.at('pay')
    await order.at('fault', { kind: 'error' })
    expect(await order.at('send')).toEqual([502])
    expect((await payAgain(order, 'in-store')).status).toBe(502)

    await order.at('fault')
    await order.at('send')
    expect(await movesOf(order)).toEqual(['placed', 'paid'])
  })

  test.each(['at once', 'after a wait'])(
    'paid %s, repeated, reordered and simultaneous webhooks give one payment and one email',
    async (when) => {
      const order = await orderBy(when === 'at once' ? method : slow)
      for (const step of when === 'at once' ? ['pay'] : ['pend', 'settle']) await order.at(step)

      const [statuses] = await Promise.all([
        order.at('send', { times: 3, reversed: true }),
        check(order),
      ])
      expect(new Set([...statuses, ...(await order.at('send'))])).toEqual(new Set([200]))
      expect(await movesOf(order)).toEqual(['placed', 'paid'])
      expect((await staffOrder(order)).amountPaid).toBe(order.total)
      expect(await stockOf(order.variantId)).toEqual({ quantity: 4, moved: 4 })
      await waitForEmail(order.email, /Confirmamos el pago/)
      const emails = await emailsTo(order.email)
      expect(emails.filter(({ subject }) => /Confirmamos el pago/.test(subject))).toHaveLength(1)
    },
  )

  test('reconciliation finds what no webhook told', async () => {
    const order = await orderBy(method)
    await order.at('pay')
    await runReconciliation([order])
    expect(await movesOf(order)).toEqual(['placed', 'paid'])
  })

  test('a price that floating point would get wrong is charged to the centavo', async () => {
    const order = await orderBy(method, { price: 1_110_10 })
    expect((await order.at('pay')).amount).toBe(1_110_10)
    expect((await check(order)).amountPaid).toBe(1_110_10)
  })
})

// At once, since each waits for the whole of the shop's patience.
test.concurrent.each(PROVIDERS)(
  '$provider never answering leaves an order that can be paid',
  async ({ provider, method }) => {
    const hang = { kind: 'hang', only: 'checkout' }
    const order = await whileFailing(provider, hang, () => orderBy(method))
    expect(order.paymentUrl).toBeUndefined()

    await atProvider((await succeed(payAgain(order, method))).paymentUrl, 'pay')
    expect((await check(order)).paymentStatus).toBe('paid')
  },
)

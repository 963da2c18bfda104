import { describe, expect, test } from 'vitest'
import { succeed } from '../../support/api'
import { act, ask, buy, staffOrder } from '../../support/orders'
import {
  check,
  movesOf,
  orderBy,
  payAgain,
  PROVIDERS,
  runExpiry,
  runReconciliation,
  unitsLeft,
  whileFailing,
} from '../../support/payments'

describe.each(PROVIDERS)('$provider', ({ provider, method, slow }) => {
  /** Charged, and the shop has not heard of it. PayPal charges when the shop first asks. */
  async function chargedUnheard(options?) {
    const order = await orderBy(slow, options)
    await order.at('pend')
    await order.at('settle')
    return order
  }

  test('is asked before an order expires, and before its buyer cancels it', async () => {
    const orders = await Promise.all([orderBy(method), orderBy(method)])
    for (const order of orders) await order.at('pay')
    await runExpiry([orders[0]])
    expect((await ask(orders[1], 'cancel')).body.error.code).toBe('not_allowed')

    for (const order of orders) expect(await movesOf(order)).toEqual(['placed', 'paid'])
  })

  test('charges nothing for an order that its buyer cancelled', async () => {
    const order = await orderBy(method)
    await succeed(ask(order, 'cancel'))
    await order.at('pay')
    await order.at('send')

    expect((await order.at('show')).isCharged).toBe(false)
    expect(await unitsLeft(order)).toBe(5)
  })

  test('holds the stock past the deadline while it decides, and takes no second payment', async () => {
    const orders = await Promise.all([orderBy(slow), orderBy(slow)])
    const [paid, unpaid] = orders
    for (const order of orders) await order.at('pend')
    await runExpiry(orders, 60)
    expect(await check(paid)).toMatchObject({ paymentStatus: 'awaiting', paymentPending: true })
    expect((await payAgain(paid, 'card')).body.error.code).toBe('payment_pending')
    expect([await unitsLeft(paid), await unitsLeft(unpaid)]).toEqual([4, 4])

    await paid.at('settle')
    await unpaid.at('settle', { paid: false })
    await runReconciliation(orders)
    await runExpiry(orders, 60)
    expect((await staffOrder(paid)).paymentStatus).toBe('paid')
    expect((await movesOf(unpaid)).slice(-2)).toEqual(['payment-failed', 'expired'])
    expect([await unitsLeft(paid), await unitsLeft(unpaid)]).toEqual([4, 5])
  })

  test('being down delays expiry for an hour, and late money is still found', async () => {
    const orders = await Promise.all([chargedUnheard(), chargedUnheard({ stock: 1 })])
    const [stillThere, soldSince] = orders
    const other = await orderBy(PROVIDERS.find((each) => each.provider !== provider).method)
    for (const order of orders) await order.at('fault', { kind: 'error' })
    await runExpiry([...orders, other])
    expect(await movesOf(stillThere)).toEqual(['placed'])
    expect(await movesOf(other)).toEqual(['placed', 'expired'])

    await runExpiry(orders, 1.1)
    await buy(soldSince.variantId)
    for (const order of orders) await order.at('fault')
    await runReconciliation(orders)

    expect(await movesOf(stillThere)).toEqual(['placed', 'expired', 'reopened', 'paid'])
    expect(await unitsLeft(stillThere)).toBe(4)
    expect(await staffOrder(soldSince)).toMatchObject({
      status: 'cancelled',
      refundDue: soldSince.total,
    })
    expect(await unitsLeft(soldSince)).toBe(0)
  })

  test('money for an order that staff were paid for meanwhile is due back', async () => {
    const order = await chargedUnheard()
    await succeed(act(order, 'pay'))
    await order.at('send')
    expect((await staffOrder(order)).refundDue).toBe(order.total)
  })

  test('an order that never got its page expires while it is still down', async () => {
    await whileFailing(provider, { kind: 'lose' }, async () => {
      const order = await orderBy(method)
      await runExpiry([order])
      expect(await movesOf(order)).toEqual(['placed', 'expired'])
    })
  })
})

import { describe, expect, test } from 'vitest'
import { succeed } from '../../support/api'
import { figuresOf, today } from '../../support/books'
import { waitForEmail } from '../../support/mail'
import { act, buyerOrder, staffOrder } from '../../support/orders'
import {
  check,
  isFlagged,
  movesOf,
  orderBy,
  paidOrder,
  PROVIDERS,
  runExpiry,
  runReconciliation,
  unitsLeft,
} from '../../support/payments'
import { asOwner } from '../../support/people'

const { noticesTo } = await succeed((await asOwner()).get('/staff/settings'))
const refundedToday = async () => (await figuresOf('reports/money', today())).refunded
const waitForNotice = ({ number }, start) =>
  waitForEmail(noticesTo, new RegExp(`^${start}.*#${number}$`))

describe.each(PROVIDERS)('$provider', ({ method, slow }) => {
  test.each([
    [{ amount: 1000 }, '10.00 MXN'],
    [{ currency: 'USD' }, '500.00 USD'],
  ])('a charge of %o pays nothing, and holds its order for a person', async (wrong, reported) => {
    const order = await orderBy(slow)
    await order.at('change', wrong)
    await order.at('pend')
    await order.at('settle')
    expect(new Set(await order.at('send', { times: 2 }))).toEqual(new Set([200]))
    await runExpiry([order])

    expect(await staffOrder(order)).toMatchObject({
      ...{ paymentStatus: 'awaiting', amountPaid: 0 },
      payments: [{ doubt: { kind: 'amount', reported } }],
    })
    expect(await movesOf(order)).toEqual(['placed', 'doubted'])
    expect([await isFlagged(order), await unitsLeft(order)]).toEqual([true, 4])
    expect((await buyerOrder(order)).history).toHaveLength(1)
    await waitForNotice(order, 'Revisa un pago')

    await succeed(act(order, 'resolve'))
    await order.at('send')
    await runExpiry([order])
    expect([await isFlagged(order), await unitsLeft(order)]).toEqual([false, 5])
  })

  test('a status that it never had is neither paid nor failed, until it says more', async () => {
    const order = await orderBy(method)
    await order.at('invent')
    await order.at('send', { times: 2 })
    await runExpiry([order])

    expect(await check(order)).toMatchObject({ paymentStatus: 'awaiting', paymentPending: true })
    expect((await staffOrder(order)).payments[0].doubt.reported).toMatch(/something_new/i)
    expect([await isFlagged(order), await unitsLeft(order)]).toEqual([true, 4])

    await order.at('pay')
    await order.at('send')
    expect(await movesOf(order)).toEqual(['placed', 'doubted', 'paid'])
    expect(await isFlagged(order)).toBe(false)
  })

  async function accept(order, amount) {
    const payment = (await staffOrder(order)).payments[0].id
    return act(order, 'accept-payment', { payment, amount })
  }

  test('a wrong amount that an owner accepts is the provider’s payment, with its refunds', async () => {
    const order = await orderBy(slow)
    await order.at('change', { amount: 400_00 })
    for (const step of ['pend', 'settle', 'send']) await order.at(step)
    expect((await staffOrder(order)).payments[0].doubt.amount).toBe(400_00)

    await succeed(accept(order, 400_00))
    expect((await accept(order, 400_00)).status).toBe(409)
    await order.at('refund', { amount: 50_00 })
    await order.at('send')
    expect(await staffOrder(order)).toMatchObject({
      ...{
        paymentStatus: 'partly-paid',
        amountPaid: 400_00,
        amountRefunded: 50_00,
        inDoubt: false,
      },
      payments: [{ method: slow, state: 'paid' }],
    })
  })

  test('an unknown status that an owner accepts is not counted again when it is confirmed', async () => {
    const order = await orderBy(slow)
    for (const step of ['invent', 'send']) await order.at(step)
    await succeed(accept(order, order.total))
    for (const step of ['pend', 'settle', 'send']) await order.at(step)

    const { amountPaid, payments } = await staffOrder(order)
    expect([amountPaid, await isFlagged(order)]).toEqual([order.total, false])
    expect(payments).toMatchObject([{ reference: (await order.at('show')).charge }])
  })

  test('an unknown status that an owner accepts is flagged again if it fails', async () => {
    const order = await orderBy(slow)
    for (const step of ['invent', 'send']) await order.at(step)
    await succeed(accept(order, order.total))
    await order.at('pend')
    await order.at('settle', { paid: false })
    await order.at('send')
    expect(await isFlagged(order)).toBe(true)
  })

  async function disputedOrder(options?) {
    const order = await paidOrder(method)
    await order.at('dispute', options)
    await order.at('send', { times: 2 })
    return order
  }

  test('a dispute of a part says how much, and losing it takes only that', async () => {
    const order = await disputedOrder({ amount: 150_00 })
    const [{ id: payment, disputeAmount }] = (await staffOrder(order)).payments
    const refused = await act(order, 'refund', { amount: 100 })
    expect(refused.body.error.fields.amount).toMatch(/disputa/)

    const { amountRefunded } = await succeed(act(order, 'dispute', { payment, outcome: 'lost' }))
    expect([disputeAmount, amountRefunded]).toEqual([150_00, 150_00])
  })

  test('a dispute flags the order once', async () => {
    const order = await disputedOrder()
    expect(await isFlagged(order)).toBe(true)
    expect(await movesOf(order)).toEqual(['placed', 'paid', 'disputed'])

    await succeed(act(order, 'resolve'))
    await order.at('send')
    expect(await isFlagged(order)).toBe(false)
  })

  test('a dispute that is won is found with no webhook, and takes nothing', async () => {
    const order = await disputedOrder()
    await order.at('decide', { won: true })
    await runReconciliation([order])

    expect(await staffOrder(order)).toMatchObject({
      ...{ paymentStatus: 'paid', amountRefunded: 0, disputed: false },
      payments: [{ dispute: 'won' }],
    })
    expect(await isFlagged(order)).toBe(false)
  })

  test('a dispute that is lost counts once, and comes back if it is won after all', async () => {
    const [order, before] = [await disputedOrder(), await refundedToday()]
    await order.at('decide', { won: false, amount: 200_10 })
    await order.at('send', { times: 2, reversed: true })

    expect(await staffOrder(order)).toMatchObject({
      refundable: 299_90,
      refunds: [{ amount: 200_10, state: 'done', chargeback: true }],
    })
    expect([await refundedToday(), await isFlagged(order)]).toEqual([before + 200_10, false])
    await waitForNotice(order, 'Perdiste la disputa')

    await order.at('decide', { won: true })
    await order.at('send')
    expect((await movesOf(order)).slice(2)).toEqual(['disputed', 'dispute-lost', 'dispute-won'])
    expect(await refundedToday()).toBe(before)
  })

  test('a dispute whose end is heard first is recorded whole', async () => {
    const order = await paidOrder(method)
    await order.at('dispute')
    await order.at('decide', { won: false })
    await order.at('send', { last: true })

    expect(await staffOrder(order)).toMatchObject({
      ...{ paymentStatus: 'refunded', amountChargedBack: order.total },
      whatsAppMessage: expect.stringMatching(/banco revirtió|bank reversed/),
    })
    expect(await movesOf(order)).toEqual(['placed', 'paid', 'disputed', 'dispute-lost'])
  })

  test('an owner’s outcome is not counted again, and her correction stands', async () => {
    const order = await disputedOrder()
    const payment = (await staffOrder(order)).payments[0].id
    const record = (outcome, amount?) => act(order, 'dispute', { payment, outcome, amount })
    expect((await record('lost', order.total + 1)).body.error.fields).toHaveProperty('amount')
    await succeed(record('lost'))
    await order.at('decide', { won: false })
    await order.at('send')
    expect((await staffOrder(order)).refunds).toMatchObject([{ amount: order.total }])

    await succeed(record('won'))
    await order.at('send')
    expect(await staffOrder(order)).toMatchObject({
      paymentStatus: 'paid',
      amountRefunded: 0,
      amountChargedBack: 0,
    })
  })

  test('a lost dispute that was already recorded as a refund by hand raises the question', async () => {
    const order = await disputedOrder()
    await succeed(act(order, 'refund', { amount: order.total, manual: true }))
    await order.at('decide', { won: false })
    await order.at('send')

    const refund = (await staffOrder(order)).refunds[1].id
    expect(await isFlagged(order)).toBe(true)
    const merged = await succeed(act(order, 'twin-refund', { refund, isSame: true }))
    expect(merged).toMatchObject({ amountRefunded: order.total, inDoubt: false })
  })
})

test('keys that may not read disputes still flag one', async () => {
  const order = await paidOrder('paypal')
  await order.at('fault', { kind: 'refuse', only: 'customer/disputes' })
  await order.at('dispute')
  expect(await order.at('send', { last: true })).toEqual([200])
  expect(await isFlagged(order)).toBe(true)
})

test('a payment that nobody disputed has no outcome', async () => {
  const order = await paidOrder('card')
  const payment = (await staffOrder(order)).payments[0].id
  expect((await act(order, 'dispute', { payment, outcome: 'lost' })).status).toBe(409)
})

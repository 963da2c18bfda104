import { expect, test } from 'vitest'
import { succeed } from '../support/api'
import { stockOf } from '../support/catalog'
import { waitForEmail } from '../support/mail'
import { buy, createDiscount, staffOrder } from '../support/orders'
import {
  check,
  movesOf,
  orderBy,
  payAgain,
  runExpiry,
  runReconciliation,
  unitsLeft,
} from '../support/payments'
import { asOwner } from '../support/people'
import { setOrderState } from '../support/reviews'

test('overdue orders release their stock and their code once, and their pages close', async () => {
  const { code } = await createDiscount({ maxUses: 1 })
  const orders = await Promise.all([
    orderBy('card'),
    orderBy('paypal'),
    orderBy('in-store', { discountCode: code }),
    orderBy('oxxo'),
    orderBy('mercado-pago'),
  ])
  const inTime = await orderBy('in-store')
  await runExpiry(orders)
  await runExpiry(orders)

  for (const order of orders) {
    expect(await movesOf(order)).toEqual(['placed', 'expired'])
    expect(await stockOf(order.variantId)).toEqual({ quantity: 5, moved: 5 })
  }
  expect(await movesOf(inTime)).toEqual(['placed'])
  expect((await orders[0].at('show')).status).toBe('expired')
  expect((await orders[4].at('show')).status).toBe('canceled')
  expect((await payAgain(orders[0], 'card')).body.error.code).toBe('not_allowed')
  expect((await orderBy('in-store', { discountCode: code })).total).toBe(45_000)
})

test('an OXXO voucher paid on Friday and confirmed on Monday keeps its stock; an unpaid one does not', async () => {
  const [paid, unpaid] = await Promise.all([orderBy('oxxo'), orderBy('oxxo')])
  for (const order of [paid, unpaid]) {
    expect((await order.at('pay')).days).toBe(3)
    await order.at('send', { times: 2 })
    await order.at('lapse')
  }
  const { voucher } = await check(paid)
  expect((await waitForEmail(paid.email, /ficha de OXXO/)).text).toContain(voucher.url)
  expect((await payAgain(paid, 'card')).body.error.code).toBe('payment_pending')

  await runExpiry([paid, unpaid], 60)
  expect([await unitsLeft(paid), await unitsLeft(unpaid)]).toEqual([4, 4])

  await paid.at('settle')
  await unpaid.at('settle', { paid: false })
  await runReconciliation([paid, unpaid])
  await runExpiry([paid, unpaid], 60)
  expect(await movesOf(paid)).toEqual(['placed', 'voucher-issued', 'paid'])
  expect(await movesOf(unpaid)).toEqual(['placed', 'voucher-issued', 'payment-failed', 'expired'])
  expect([await unitsLeft(paid), await unitsLeft(unpaid)]).toEqual([4, 5])
})

async function orderWithVoucher() {
  const order = await orderBy('oxxo')
  await order.at('pay')
  await check(order)
  return order
}

test('an old voucher is read seldom, and a webhook or its buyer is still heard at once', async () => {
  const orders = await Promise.all([orderWithVoucher(), orderWithVoucher()])
  const [announced, checked] = orders
  for (const order of orders)
    await setOrderState(order, { 'payments.0.startedAt': new Date(Date.now() - 86_400_000) })
  await runReconciliation(orders)

  const { documentId } = await staffOrder(announced)
  const { checkAfter } = await succeed((await asOwner()).get(`/orders/${documentId}`))
  expect(Date.parse(checkAfter) - Date.now()).toBeGreaterThan(3_600_000)

  for (const order of orders) await order.at('settle')
  await announced.at('send')
  expect((await staffOrder(announced)).paymentStatus).toBe('paid')
  expect((await check(checked)).paymentStatus).toBe('paid')
})

test('two weeks late, a voucher is not read at every sweep, and expires if Stripe is silent', async () => {
  const orders = await Promise.all([orderWithVoucher(), orderWithVoucher()])
  const [undecided, unanswered] = orders
  await unanswered.at('fault', { kind: 'error' })
  const { reads } = await undecided.at('show')

  await runExpiry(orders, 15 * 24)
  expect((await undecided.at('show')).reads).toBe(reads)

  await runReconciliation(orders)
  expect([await unitsLeft(undecided), await unitsLeft(unanswered)]).toEqual([4, 5])
})

test('a late PayPal approval is charged only if the stock is still there', async () => {
  const orders = await Promise.all([orderBy('paypal'), orderBy('paypal', { stock: 1 })])
  const [stillThere, soldSince] = orders
  await runExpiry(orders)
  await buy(soldSince.variantId)
  for (const order of orders) {
    await order.at('pay')
    await order.at('send')
  }

  expect(await staffOrder(stillThere)).toMatchObject({
    status: 'processing',
    paymentStatus: 'paid',
  })
  expect((await soldSince.at('show')).capture).toBeNull()
  expect(await movesOf(soldSince)).toEqual(['placed', 'expired'])
})

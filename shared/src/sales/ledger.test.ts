import { expect, test } from 'vitest'
import { amountDue, balanceOf, holdsMoney, paymentStatusFor, refundable, sumsOf } from './ledger'

/** An order of 1,000 after these events, as in `pay 300, change -200, refund 100`. */
function after(story, state = {}) {
  const order = { total: 1000, status: 'processing', paymentStatus: 'awaiting', ...state }
  const [payments, refunds, changes] = [[], [], []]
  for (const [index, event] of story.split(', ').entries()) {
    const [what, text, rowState] = event.split(' ')
    const [amount, at] = [Number(text), `2027-01-1${index}`]
    const tender = what === 'credit' ? what : null
    if (what === 'refund')
      refunds.push({
        payment: payments.at(-1).id,
        state: rowState ?? 'done',
        amount,
        startedAt: at,
      })
    else if (what === 'change')
      changes.push({ at, totalBefore: order.total, totalAfter: (order.total += amount) })
    else payments.push({ id: at, state: rowState ?? 'paid', amount, tender, paidAt: at })
  }
  return { ...order, payments, refunds, changes }
}

test.each([
  ['pay 1000 pending', 'awaiting', 1000, 1000],
  ['pay 300', 'partly-paid', 700, 700],
  ['pay 300, pay 700', 'paid', 0, 0],
  ['pay 300, refund 300', 'awaiting', 1000, 1000],
  ['pay 1000, refund 1000 failed', 'paid', 0, 0],
  ['pay 1000, refund 1', 'partly-refunded', 1, 0],
  ['pay 1000, refund 1000', 'refunded', 1000, 0],
  ['pay 1000, pay 1000, refund 1000', 'paid', 0, 0],
  ['pay 1000, pay 1000, refund 1000, change 300', 'partly-paid', 300, 300],
  ['pay 1000, change -400', 'paid', -400, 0],
  ['pay 1000, change -400, refund 400, change 300', 'partly-paid', 300, 300],
  ['pay 1000, change -1000, refund 1000', 'refunded', 0, 0],
  // The refund was a gift.
  ['pay 1000, refund 100, change 300', 'partly-paid', 400, 300],
  ['pay 1000, refund 100, change 300, pay 300', 'partly-refunded', 100, 0],
  // The refund came before its return was recorded.
  ['pay 1000, refund 400, change -400, change 300', 'partly-paid', 300, 300],
  ['change -400, pay 1000', 'paid', -400, 0],
])('after %s it is %s, with a balance of %i and %i due', (story, status, balance, due) => {
  const order = after(story)
  expect([paymentStatusFor(order), balanceOf(order), amountDue(order)]).toEqual([
    status,
    balance,
    due,
  ])
})

test('a cancelled order asks for nothing, and owes what it holds', () => {
  const order = after('pay 300', { status: 'cancelled' })
  expect([amountDue(order), balanceOf(order), sumsOf(order).refundDue]).toEqual([0, -300, 300])
})

test('credit holds no order, and one that expired and gave it back is still expired', () => {
  expect([holdsMoney(after('credit 300')), holdsMoney(after('pay 300'))]).toEqual([false, true])
  const expired = { status: 'cancelled', paymentStatus: 'expired' }
  expect(paymentStatusFor(after('credit 300, refund 300', expired))).toBe('expired')
})

test('a second payment is due back', () => {
  expect(sumsOf(after('pay 1000, pay 1000')).refundDue).toBe(1000)
})

test('a pending refund already counts against what can be refunded', () => {
  const order = after('pay 1000, pay 1000, refund 600 pending')
  expect(order.payments.map(({ id }) => refundable(order, id))).toEqual([1000, 400])
})

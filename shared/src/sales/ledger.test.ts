import { expect, test } from 'vitest'
import { balanceOf, paymentStatusFor, refundable } from './ledger'

const paid = (id) => ({ id, state: 'paid', amount: 1000 })
const refund = (amount, state = 'done', payment = 'a') => ({ payment, state, amount })
const order = (payments, refunds = [], status = 'processing') => ({
  total: 1000,
  status,
  payments,
  refunds,
})

test('the payment status follows from what was kept', () => {
  expect(paymentStatusFor(order([{ state: 'pending', amount: 1000 }]))).toBeNull()
  expect(paymentStatusFor(order([paid('a')], [refund(1000, 'failed')]))).toBe('paid')
  expect(paymentStatusFor(order([paid('a')], [refund(1)]))).toBe('partly-refunded')
  expect(paymentStatusFor(order([paid('a')], [refund(1000)]))).toBe('refunded')
})

test('a second payment is due back, and returning it leaves the order paid', () => {
  expect(balanceOf(order([paid('a'), paid('b')])).refundDue).toBe(1000)
  const returned = order([paid('a'), paid('b')], [refund(1000, 'done', 'b')])
  expect([balanceOf(returned).refundDue, paymentStatusFor(returned)]).toEqual([0, 'paid'])
})

test('a pending refund already counts against what can be refunded', () => {
  expect(refundable(order([paid('a'), paid('b')], [refund(600, 'pending')]), 'a')).toBe(400)
})

import { expect, test } from 'vitest'
import { orderReport, orderSchema } from './order-report'

// The fake takes one side of each point on which the documents are silent. These take the other.

const card = { id: 'PAY1', status: 'processed' }
const voucher = {
  id: 'PAY1',
  status: 'expired',
  payment_method: { ticket_url: 'https://t.example' },
}

function report(statuses, transactions = { payments: [card] }, more = {}) {
  const [status, status_detail] = statuses.split(' ')
  const order = { status, status_detail, total_amount: '1190.10', currency: 'MXN', transactions }
  return orderReport(orderSchema.parse({ ...order, ...more }))
}

test.each([
  ['cancelled', 'closed'],
  ['expired', 'closed'],
  ['processing in_review', 'pending'],
  ['action_required waiting_capture', 'pending'],
  ['charged_back settled', 'paid'],
])('%s is %s', (statuses, state) => {
  expect(report(statuses)).toMatchObject({ state, unknown: undefined, amount: 1190_10 })
})

test.each(['approved', 'rejected', 'processed on_hold', 'constructor'])(
  '%s is neither paid nor failed',
  (statuses) => expect(report(statuses)).toMatchObject({ state: 'pending', unknown: statuses }),
)

test('a page that waits for its buyer is open, and a voucher that ran out has failed', () => {
  expect(report('action_required waiting_payment', null).state).toBe('open')
  expect(report('canceled', { payments: [voucher] }).state).toBe('failed')
})

test('of several tries, the one that was charged is what refunds go against', () => {
  const payments = [card, { ...voucher, id: 'PAY2' }]
  expect(report('processed accredited', { payments }).charge).toBe('PAY1')
})

test('less than the total is what was paid, and more is the buyer’s interest', () => {
  const payments = [{ ...card, payment_method: { installments: 6 } }]
  const paying = (total_paid_amount) =>
    report('processed accredited', { payments }, { total_paid_amount })
  expect(paying('500')).toMatchObject({ amount: 500_00 })
  expect(paying('1190.1')).toMatchObject({ amount: 1190_10, months: 6 })
  expect(paying('1300.00')).toMatchObject({ amount: 1190_10, months: undefined })
})

test('an order with no currency is in pesos only if it is Mexican', () => {
  const currencyIn = (country_code) =>
    report('created', null, { currency: null, country_code }).currency
  expect(['MEX', 'ARG', null].map(currencyIn)).toEqual(['MXN', '', ''])
})

test('a refund that is not listed, or has a new status, is flagged and not counted', () => {
  expect(report('refunded refunded')).toMatchObject({ state: 'paid', unknown: 'refunded' })
  const refunds = [{ id: 'REF1', status: 'queued', amount: '0.07' }]
  expect(report('processed partially_refunded', { payments: [card], refunds })).toMatchObject({
    ...{ state: 'paid', unknown: 'refund queued' },
    refunds: [{ amount: 7, state: 'pending' }],
  })
})

test.each(['1e3', '-5.00', '10.005', '', 12.5])('%o is no amount', (total_amount) => {
  expect(orderSchema.safeParse({ status: 'created', total_amount }).success).toBe(false)
})

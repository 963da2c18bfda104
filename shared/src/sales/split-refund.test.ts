import { expect, test } from 'vitest'
import { splitRefund } from './split-refund'

test('a refund takes what is left of the latest payment, then of the one before', () => {
  const payments = [
    { id: 'latest', state: 'paid', amount: 1000, paidAt: '2026-01-02' },
    { id: 'first', state: 'paid', amount: 1000, paidAt: '2026-01-01' },
    { id: 'unpaid', state: 'open', amount: 1000 },
  ]
  const refunds = [{ payment: 'latest', state: 'pending', amount: 300 }]
  const parts = splitRefund({ total: 1000, status: 'processing', payments, refunds }, 900)

  expect(parts.map(({ payment, amount }) => [payment.id, amount])).toEqual([
    ['latest', 700],
    ['first', 200],
  ])
})

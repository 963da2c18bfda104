import { expect, it } from 'vitest'
import { allowsMove, isUnpaid, ORDER_MOVE_NAMES } from './order-states'

const ALWAYS = ['paid', 'noted']
const WHILE_UNPAID = ['payment-started', 'voucher-issued', 'payment-failed', 'expired']
const ONCE_PAID = ['refunded', 'refund-failed', 'disputed', 'resolved']
const ONCE_SENT = [...ONCE_PAID, 'shipment-corrected']

it.each([
  ['processing', 'awaiting', [...WHILE_UNPAID, 'ready', 'cancelled']],
  ['processing', 'failed', [...WHILE_UNPAID, 'ready', 'cancelled']],
  ['processing', 'paid', [...ONCE_PAID, 'ready', 'shipped', 'delivered', 'cancelled']],
  ['processing', 'partly-refunded', [...ONCE_PAID, 'ready', 'shipped', 'delivered', 'cancelled']],
  ['processing', 'refunded', [...ONCE_PAID, 'cancelled']],
  ['shipped', 'paid', [...ONCE_SENT, 'delivered', 'cancelled']],
  ['shipped', 'partly-refunded', [...ONCE_SENT, 'delivered', 'cancelled']],
  ['shipped', 'refunded', [...ONCE_SENT, 'cancelled']],
  ['delivered', 'paid', ONCE_SENT],
  ['delivered', 'partly-refunded', ONCE_SENT],
  ['delivered', 'refunded', ONCE_SENT],
  ['cancelled', 'awaiting', ['reopened']],
  ['cancelled', 'failed', ['reopened']],
  ['cancelled', 'expired', ['reopened']],
  ['cancelled', 'paid', ONCE_PAID],
  ['cancelled', 'partly-refunded', ONCE_PAID],
  ['cancelled', 'refunded', ONCE_PAID],
] as const)('an order that is %s and %s allows only its moves', (status, paymentStatus, moves) => {
  const allowed = ORDER_MOVE_NAMES.filter((move) => allowsMove({ status, paymentStatus }, move))
  expect(new Set(allowed)).toEqual(new Set([...ALWAYS, ...moves]))
})

it.each([
  ['processing', 'awaiting', true],
  ['processing', 'failed', true],
  ['processing', 'paid', false],
  ['cancelled', 'awaiting', false],
] as const)(
  'an order that is %s and %s still waits for money: %s',
  (status, paymentStatus, waits) => {
    expect(isUnpaid({ status, paymentStatus })).toBe(waits)
  },
)

import { expect, it } from 'vitest'
import { allowsMove, isUnpaid, ORDER_MOVE_NAMES } from './order-states'

const ALWAYS = [
  ...['paid', 'noted', 'refunded', 'refund-failed', 'credited', 'resolved'],
  ...['details-corrected', 'invoice-dropped', 'invoiced', 'credit-cancelled'],
  ...['dispute-won', 'dispute-lost', 'doubted'],
  ...['refund-doubled', 'refunds-merged', 'refunds-apart'],
]
const STANDING = ['changed', 'invoice-requested', 'address-corrected', 'payment-undone']
const PROCESSING = [...STANDING, 'claimed', 'cancelled', 'voided']
const OWING = [
  ...['payment-started', 'voucher-issued', 'payment-failed'],
  ...['receipt-sent', 'receipt-declined', 'deadline-changed', 'reminded'],
]
const WAITING = [...PROCESSING, ...OWING, 'expired', 'withdrawn', 'ready']
const TO_SEND = [...PROCESSING, 'disputed', 'ready', 'shipped', 'delivered']
const SENT = [
  ...[...STANDING, 'disputed', 'shipment-corrected'],
  ...['return-requested', 'return-accepted', 'return-declined'],
]
const SENT_AND_PAID = [...SENT, 'replacement-shipped', 'replacement-delivered']

it.each([
  ['processing', 'awaiting', WAITING],
  ['processing', 'failed', WAITING],
  ['processing', 'partly-paid', [...WAITING, 'disputed']],
  ['processing', 'paid', TO_SEND],
  ['processing', 'partly-refunded', TO_SEND],
  ['processing', 'refunded', [...PROCESSING, 'disputed']],
  ['shipped', 'paid', [...SENT_AND_PAID, 'delivered', 'cancelled']],
  ['shipped', 'partly-refunded', [...SENT_AND_PAID, 'delivered', 'cancelled']],
  ['shipped', 'partly-paid', [...SENT, ...OWING, 'cancelled']],
  ['shipped', 'refunded', [...SENT, 'cancelled']],
  ['delivered', 'paid', [...SENT_AND_PAID, 'voided']],
  ['delivered', 'partly-refunded', [...SENT_AND_PAID, 'voided']],
  ['delivered', 'partly-paid', [...SENT, ...OWING, 'voided']],
  ['delivered', 'refunded', [...SENT, 'voided']],
  ['cancelled', 'awaiting', ['reopened']],
  ['cancelled', 'failed', ['reopened']],
  ['cancelled', 'expired', ['reopened']],
  ['cancelled', 'partly-paid', ['reopened', 'disputed']],
  ['cancelled', 'paid', ['disputed']],
  ['cancelled', 'partly-refunded', ['disputed']],
  ['cancelled', 'refunded', ['disputed']],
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

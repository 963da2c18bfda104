import { expect, it } from 'vitest'
import { suitsPurchase } from './payment-methods'

const PURCHASE = { total: 500_00, currency: 'MXN', delivery: 'standard' } as const

it.each([
  ['in-store', { delivery: 'pickup' }, true],
  ['in-store', { delivery: 'pickup', total: 0 }, true],
  ['in-store', { delivery: 'standard' }, false],
  ['in-store', { delivery: 'express' }, false],
  ['transfer', { total: 0, delivery: 'pickup' }, true],
  ['transfer', { total: 900_000_00, currency: 'USD' }, true],
  ['whatsapp', { total: 0, delivery: 'pickup' }, true],
  ['whatsapp', { total: 900_000_00, currency: 'USD' }, true],
  ['card', { total: 9_99 }, false],
  ['card', { total: 10_00, delivery: 'pickup' }, true],
  ['card', { total: 900_000_00, currency: 'USD' }, true],
  ['oxxo', { total: 9_99 }, false],
  ['oxxo', { total: 10_00, delivery: 'pickup' }, true],
  ['oxxo', { total: 10_000_00 }, true],
  ['oxxo', { total: 10_000_01 }, false],
  ['oxxo', { currency: 'USD' }, false],
  ['paypal', { total: 0 }, false],
  ['paypal', { total: 1, delivery: 'pickup' }, true],
  ['paypal', { total: 900_000_00, currency: 'USD' }, true],
] as const)('%s suits a purchase with %j: %s', (method, changes, suits) => {
  expect(suitsPurchase(method, { ...PURCHASE, ...changes })).toBe(suits)
})

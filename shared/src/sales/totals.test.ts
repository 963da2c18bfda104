import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sum } from '../platform/sum'
import { chargeFor } from './shipping-rates'
import { computeTotals } from './totals'

const METHODS = {
  pickup: { rates: [] },
  standard: { rates: [{ price: 9900 }], freeAbove: 150000 },
  express: { rates: [{ price: 18900 }] },
}
const chargeOf = (key) => chargeFor({ key, ...METHODS[key] }, { grams: 1, isPickupOnly: false })
const totalsOf = (unitPrice, delivery, discount = 0) =>
  computeTotals({
    lines: [{ unitPrice, quantity: 1 }],
    charge: chargeOf(delivery),
    taxRate: 16,
    discount: { kind: 'amount', amount: discount },
  })

test('the total includes its IVA', () => {
  expect(totalsOf(11600, 'pickup')).toMatchObject({ total: 11600, tax: 1600, shipping: 0 })
})

test('standard shipping is free only above the threshold, after the discount', () => {
  expect(totalsOf(150000, 'standard').shipping).toBe(9900)
  expect(totalsOf(150001, 'standard').shipping).toBe(0)
  expect(totalsOf(150001, 'standard', 1).shipping).toBe(9900)
  expect(totalsOf(150001, 'express').shipping).toBe(18900)
})

test('lines, discount, shipping and tax agree with the total to the centavo', () => {
  const line = fc.record({ unitPrice: fc.nat(1e9), quantity: fc.integer({ min: 1, max: 99 }) })
  const manual = fc.oneof(
    fc.constant(null),
    fc.record({ amount: fc.nat(2e9) }),
    fc.record({ percent: fc.integer({ min: 1, max: 100 }) }),
  )
  const purchase = fc.record({
    manual: fc.record({ lines: fc.array(manual), sale: manual }),
    lines: fc.array(line, { maxLength: 20 }),
    charge: fc.constantFrom(...Object.keys(METHODS)).map(chargeOf),
    discount: fc.record({
      kind: fc.constantFrom('percent', 'amount', 'free-shipping'),
      percent: fc.integer({ min: 1, max: 100 }),
      amount: fc.nat(2e9),
    }),
  })
  fc.assert(
    fc.property(purchase, (bought) => {
      const totals = computeTotals({ ...bought, taxRate: 16 })
      expect(sum(totals.lines.map((each) => each.total)) + totals.shipping).toBe(totals.total)
      expect(sum(totals.lines.map((each) => each.discount))).toBe(totals.discount)
      expect(totals.lines.every((each) => each.total >= 0)).toBe(true)
      expect(Math.abs((totals.total - totals.tax) * 1.16 - totals.total)).toBeLessThan(0.6)
    }),
    { seed: 1 },
  )
})

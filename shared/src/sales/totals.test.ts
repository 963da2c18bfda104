import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { sum } from '../platform/sum'
import { choosePromotions, isFor } from './promotions'
import { chargeFor } from './shipping-rates'
import { computeTotals } from './totals'

const METHODS = {
  pickup: { rates: [] },
  standard: { rates: [{ price: 9900 }], freeAbove: 150000 },
  express: { rates: [{ price: 18900 }] },
}
const chargeOf = (key) => chargeFor({ key, ...METHODS[key] }, { grams: 1, isPickupOnly: false })
const totalsOf = (unitPrice, delivery, amount = 0) =>
  computeTotals({
    lines: [{ variantId: 'a', unitPrice, quantity: 1 }],
    charge: chargeOf(delivery),
    taxRate: 16,
    promotions: [{ id: '1', kind: 'amount', amount }],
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

test('the free piece of a 3x2 is shared by the three, and by no other line', () => {
  const lines = Object.entries({ a: 900_00, b: 600_00, c: 300_00, other: 100_00 }).map(
    ([variantId, unitPrice]) => ({ variantId, unitPrice, quantity: 1 }),
  )
  const promotions = [{ id: '1', kind: 'buy-pay', buy: 3, pay: 2, variantIds: ['a', 'b', 'c'] }]
  const totals = computeTotals({ lines, promotions, charge: chargeOf('pickup'), taxRate: 16 })
  expect(totals.lines.map(({ discount }) => discount)).toEqual([150_00, 100_00, 50_00, 0])
})

describe('for any cart and any promotions', () => {
  const VARIANTS = [...'abcdefgh']
  // Few distinct prices, so that lines tie, beside any up to ten million pesos.
  const money = fc.oneof(fc.constantFrom(1, 333, 890_00), fc.nat(1e9))
  const percent = fc.integer({ min: 1, max: 100 })
  const manual = fc.option(fc.oneof(fc.record({ amount: money }), fc.record({ percent })))
  const line = fc.record({
    variantId: fc.constantFrom(...VARIANTS),
    unitPrice: money,
    compareAtPrice: fc.constantFrom(null, 2e9),
    quantity: fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 99 })),
    manual,
  })
  const promotion = fc.record({
    kind: fc.constantFrom('percent', 'amount', 'free-shipping', 'buy-pay'),
    code: fc.constantFrom(null, null, 'CODE'),
    ...{ percent, amount: money, buy: fc.integer({ min: 3, max: 5 }) },
    pay: fc.integer({ min: 1, max: 2 }),
    minimum: fc.option(money, { freq: 2 }),
    excludesSale: fc.boolean(),
    variantIds: fc.option(fc.subarray(VARIANTS), { nil: undefined, freq: 2 }),
  })
  const purchase = fc.record({
    lines: fc.uniqueArray(line, { selector: ({ variantId }) => variantId }),
    promotions: fc
      .array(promotion, { maxLength: 20 })
      .map((all) => all.map((each, id) => ({ ...each, id: String(id) }))),
    charge: fc.constantFrom(...Object.keys(METHODS)).map(chargeOf),
    onWhole: manual,
  })
  const inShop = (bought) => computeTotals({ ...bought, taxRate: 16 })
  const atCounter = (bought) =>
    inShop({
      ...bought,
      manual: { lines: bought.lines.map((each) => each.manual), sale: bought.onWhole },
    })
  const holds = (check, more = fc.constant(null)) =>
    fc.assert(fc.property(purchase, more, check), { seed: 1, numRuns: 300 })

  test('no line is negative, and everything adds up to the centavo', () => {
    holds((bought) => {
      for (const totals of [inShop(bought), atCounter(bought)]) {
        const { lines, subtotal, discount, shipping, tax, total } = totals
        for (const each of lines) {
          expect([each.total, each.discount].every((n) => Number.isInteger(n) && n >= 0)).toBe(true)
          expect(each.total + each.discount).toBe(each.unitPrice * each.quantity)
        }
        expect(sum(lines.map((each) => each.total)) + shipping).toBe(total)
        expect(sum(lines.map((each) => each.discount))).toBe(discount)
        expect(subtotal - discount + shipping).toBe(total)
        expect(Math.abs((total - tax) * 1.16 - total)).toBeLessThan(0.6)
      }
    })
  })

  test('the order of lines and of promotions makes no difference', () => {
    const byVariant = ({ lines, ...totals }) => ({
      ...totals,
      lines: Object.fromEntries(lines.map((each) => [each.variantId, each])),
    })
    holds((bought, generate) => {
      const shuffled = (all) => generate(fc.shuffledSubarray, all, { minLength: all.length })
      const other = {
        ...bought,
        lines: shuffled(bought.lines),
        promotions: shuffled(bought.promotions),
      }
      expect(byVariant(inShop(other))).toEqual(byVariant(inShop(bought)))
      expect(byVariant(atCounter(other))).toEqual(byVariant(atCounter(bought)))
    }, fc.gen())
  })

  test('a cart saves what the best of them would save alone', () => {
    holds((bought) => {
      const alone = bought.promotions.map((each) => inShop({ ...bought, promotions: [each] }))
      expect(inShop(bought).discount).toBe(Math.max(0, ...alone.map(({ discount }) => discount)))
    })
  })

  test('only the lines that earned a promotion share in it', () => {
    holds((bought) => {
      const { onGoods } = choosePromotions(bought.promotions, bought.lines)
      const others = inShop(bought).lines.filter((each) => !onGoods || !isFor(onGoods, each))
      expect(sum(others.map(({ discount }) => discount))).toBe(0)
    })
  })
})

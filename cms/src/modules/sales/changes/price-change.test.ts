import { sum } from '@vitrina/shared/platform/sum'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { priceChange } from './price-change'

const variant = (variantId, unitPrice, productId = 1) => ({
  variantId,
  productId,
  unitPrice,
  name: variantId,
})
const line = (sold, quantity, discount = 0) => ({
  ...{ ...sold, quantity, discount },
  total: sold.unitPrice * quantity - discount,
})
const units = ({ variantId }, quantity = 1) => ({ variantId, quantity, restock: true })
const totalOf = (lines) => sum(lines.map(({ total }) => total))

function change(lines, { remove = [], add = [] }, today = []) {
  return priceChange(lines, { remove, add }, new Map(today.map((each) => [each.variantId, each])))
}

const [medium, large] = [variant('m', 50_000), variant('l', 50_000)]
const bought = [line(medium, 2, 10_000)]

test.each([
  ['at the same price', [medium, large], 90_000],
  ['after both rose', [variant('m', 60_000), variant('l', 60_000)], 90_000],
  ['after both fell', [variant('m', 40_000), variant('l', 40_000)], 90_000],
  ['once the first is no longer sold', [large], 90_000],
  ['at a higher price', [medium, variant('l', 55_000)], 100_000],
  ['of another product', [medium, variant('l', 50_000, 2)], 95_000],
])('an exchange for another size %s', (_name, today, total) => {
  const { lines } = change(bought, { remove: [units(medium)], add: [units(large)] }, today)
  expect(totalOf(lines)).toBe(total)
})

test('only as many pieces as leave take over their discount', () => {
  const { added } = change(bought, { remove: [units(medium)], add: [units(large, 3)] }, [large])
  expect(added.map(({ quantity, total }) => [quantity, total])).toEqual([
    [1, 45_000],
    [2, 100_000],
  ])
})

test('a piece that was added by mistake comes off at what it cost', () => {
  const grown = change(bought, { add: [units(medium)] }, [medium]).lines
  expect(change(grown, { remove: [units(medium)] }).lines).toEqual(bought)
})

test('a refusal names the row', () => {
  const fieldsOf = (request) => {
    try {
      return change(bought, request)
    } catch (error) {
      return Object.keys(error.details.fields)
    }
  }
  expect(fieldsOf({ remove: [units(medium), units(medium, 2)] })).toEqual(['remove.1.quantity'])
  expect(fieldsOf({ add: [units(large)] })).toEqual(['add.0.variantId'])
})

test('pieces that come back in any steps add up to what was paid, each within a centavo or so', () => {
  const steps = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 6 })
  fc.assert(
    fc.property(
      steps,
      fc.integer({ min: 1, max: 99_999 }),
      fc.nat(100),
      (steps, price, percent) => {
        const [sold, quantity] = [variant('m', price), sum(steps)]
        const whole = line(sold, quantity, Math.round((price * quantity * percent) / 100))
        let lines = [whole]
        const returned = steps.flatMap((step) => {
          const priced = change(lines, { remove: [units(sold, step)] })
          lines = priced.lines
          return priced.removed
        })

        expect([lines, totalOf(returned)]).toEqual([[], whole.total])
        for (const part of returned)
          expect(Math.abs(part.total - (whole.total * part.quantity) / quantity)).toBeLessThan(
            1 + part.quantity,
          )
      },
    ),
    { seed: 19 },
  )
})

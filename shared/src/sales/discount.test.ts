import { expect, it } from 'vitest'
import { amountOff, discountState, nextTurn, normalizeCode } from './discount'
import { codeProblem } from './promotions'
import { chargeFor } from './shipping-rates'

const [BEFORE, NOW, AFTER] = ['11:59:59', '12:00:00', '12:00:01'].map(
  (time) => `2026-05-10T${time}Z`,
)
const lines = [{ variantId: 'a', unitPrice: 250_00, compareAtPrice: 300_00, quantity: 2 }]
const CART = { lines, charge: null, now: new Date(NOW) }
const code = (fields) => ({ id: '1', kind: 'percent', active: true, ...fields })

it.each([
  [{}, 'active', null],
  [{ active: false }, 'off', 'unknown'],
  [{ startsAt: AFTER }, 'scheduled', 'unknown'],
  [{ startsAt: NOW, endsAt: NOW }, 'active', null],
  [{ endsAt: BEFORE }, 'expired', 'expired'],
  [{ maxUses: 2, uses: 1 }, 'active', null],
  [{ maxUses: 2, uses: 2 }, 'used-up', 'used-up'],
  [{ maxUses: null, uses: 900 }, 'active', null],
  [{ minimum: 500_00 }, 'active', null],
  [{ minimum: 500_01 }, 'active', 'minimum'],
  [{ variantIds: ['b'] }, 'active', 'products'],
  [{ excludesSale: true }, 'active', 'sale'],
  [{ kind: 'buy-pay', buy: 3, pay: 2 }, 'active', 'units'],
  [{ active: false, endsAt: BEFORE }, 'off', 'unknown'],
  [{ startsAt: AFTER, minimum: 500_01 }, 'scheduled', 'unknown'],
  [{ endsAt: BEFORE, maxUses: 1, uses: 1, minimum: 500_01 }, 'expired', 'expired'],
])('a code with %j is %s, and its problem is %s', (fields, state, problem) => {
  expect(discountState(code(fields), CART.now)).toBe(state)
  expect(codeProblem(code(fields), CART)).toBe(problem)
})

it.each([
  ['free-shipping', 'standard', null],
  ['free-shipping', 'express', 'delivery'],
  ['free-shipping', 'pickup', 'delivery'],
  ['percent', 'pickup', null],
] as const)('a %s code with %s delivery has the problem %s', (kind, delivery, problem) => {
  const method = { key: delivery, rates: [{ price: 1 }] }
  const charge = chargeFor(method, { grams: 1, isPickupOnly: false })
  expect(codeProblem(code({ kind }), { ...CART, charge })).toBe(problem)
})

it.each([
  [{ kind: 'percent', percent: 15 }, 500_00, 75_00],
  [{ kind: 'percent', percent: 15 }, 10, 2],
  [{ kind: 'percent', percent: 15 }, 9, 1],
  [{ kind: 'amount', amount: 80_00 }, 500_00, 80_00],
  [{ kind: 'amount', amount: 80_00 }, 50_00, 50_00],
  [{ kind: 'free-shipping', percent: 15, amount: 80_00 }, 500_00, 0],
] as const)('%j on %i centavos takes off %i', (discount, subtotal, off) => {
  expect(amountOff(discount, subtotal)).toBe(off)
})

it('reads a code whatever its spaces and capitals', () => {
  expect(normalizeCode(' buen fin\t26 ')).toBe('BUENFIN26')
})

it.each([
  [[{}, { startsAt: BEFORE }, { endsAt: BEFORE }], Infinity],
  [[{ startsAt: AFTER }], Date.parse(AFTER)],
  [[{ startsAt: AFTER }, { startsAt: NOW, endsAt: NOW }], Date.parse(NOW) + 1],
])('the next start or end among %j is at %d', (discounts, turn) => {
  expect(nextTurn(discounts, CART.now)).toBe(turn)
})

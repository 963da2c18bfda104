import { expect, it } from 'vitest'
import { discountProblems } from './discount-rules'

const sale = { kind: 'sale', percent: 20 }

it.each([
  [sale, []],
  [{ ...sale, percent: 100 }, ['percent']],
  [{ kind: 'percent', percent: 100 }, []],
  [{ kind: 'percent' }, ['percent']],
  [{ ...sale, code: 'A', minimum: 1, firstOrderOnly: true }, ['code', 'firstOrderOnly', 'minimum']],
  [{ kind: 'buy-pay', buy: 3, pay: 2 }, []],
  [{ kind: 'buy-pay', buy: 3, pay: 3 }, ['pay']],
  [{ kind: 'buy-pay', buy: 2.5, pay: 0 }, ['buy', 'pay']],
  [{ kind: 'amount', amount: -1 }, ['amount']],
  [{ ...sale, startsAt: '2026-11-16T00:00:00Z', endsAt: '2026-11-13T00:00:00Z' }, ['endsAt']],
  [{ kind: 'free-shipping', maxUses: 0 }, ['maxUses']],
])('%j has problems in %j', (discount, fields) => {
  expect(Object.keys(discountProblems(discount)).toSorted()).toEqual(fields)
})

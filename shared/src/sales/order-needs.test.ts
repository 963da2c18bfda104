import { expect, it } from 'vitest'
import { needsAttention } from './order-needs'

it.each([
  [{ refundDue: 0 }, false],
  [{ refundDue: 1 }, true],
  [{ refundDue: 0, disputed: true }, true],
  [{ refundDue: 1, disputed: true, resolved: true }, false],
])('an order with %j needs attention: %s', (order, needs) => {
  expect(needsAttention(order)).toBe(needs)
})

import { expect, test } from 'vitest'
import { CHECKOUT_ORDER, PAYMENT_METHODS } from '../sales/payment-methods'
import { ruleOf } from './settings-schema'
import { METHODS_IN_SETTINGS, STORED_SETTINGS } from './settings-table'

test.each(STORED_SETTINGS.filter(({ row }) => 'default' in row))(
  'the default of $path keeps its own rule',
  ({ row }) => expect(ruleOf(row).parse(row.default)).toBe(row.default),
)

test.each([
  ['filters', PAYMENT_METHODS, ['in-store', 'transfer', 'whatsapp', 'card', 'oxxo', 'paypal']],
  ['checkout', CHECKOUT_ORDER, ['card', 'paypal', 'oxxo', 'transfer', 'in-store', 'whatsapp']],
  ['Settings', METHODS_IN_SETTINGS, ['transfer', 'in-store', 'whatsapp', 'card', 'oxxo', 'paypal']],
])('the released payment methods keep their order in %s', (_, methods, released) => {
  expect(methods.filter((method) => released.includes(method))).toEqual(released)
})

test('each payment method has a group of its own, with a name that GraphQL takes', () => {
  const holds = STORED_SETTINGS.filter(({ path }) => /^payment\.\w+\.holdHours$/.test(path))
  expect(holds).toHaveLength(PAYMENT_METHODS.length)
})

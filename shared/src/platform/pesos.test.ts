import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatMoney } from './format-money'
import { MAX_AMOUNT, parsePesos, toPesos } from './pesos'

test.each([
  ['1,190.5', 119050],
  ['$450', 45000],
  ['19.99', 1999],
  ['.5', 50],
  ['0', 0],
])('%s pesos are %i centavos', (typed, centavos) => expect(parsePesos(typed)).toBe(centavos))

test.each(['', '-1', '1.999', '12,50', '1e3', 'abc', '99999999999'])(
  '"%s" is not an amount',
  (typed) => expect(parsePesos(typed)).toBeNull(),
)

test('an amount survives a trip through a price field', () => {
  fc.assert(
    fc.property(fc.nat(MAX_AMOUNT), (centavos) => parsePesos(toPesos(centavos)) === centavos),
    { seed: 1 },
  )
})

test('pesos are written as Mexico writes them, and named for English readers', () => {
  expect(formatMoney(123450, 'MXN', 'es')).toBe('$1,234.50')
  expect(formatMoney(123450, 'MXN', 'en')).toBe('MX$1,234.50')
})

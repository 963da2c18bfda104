import { expect, test } from 'vitest'
import { AT_THE_COUNTER, withPaid } from './terms'

const shipped = { ...AT_THE_COUNTER, handover: 'standard' }

test.each([
  ['paid now', shipped, true, 'cash'],
  ['with a deposit', { ...shipped, isLayaway: true }, false, 'cash'],
  ['still to pay', shipped, false, 'transfer'],
  ['still to pay, for pickup', AT_THE_COUNTER, false, 'cash'],
])('a sale that is %s keeps only a tender that can happen', (_name, terms, paid, tender) => {
  expect(withPaid(terms, paid).tender).toBe(tender)
})

import { expect, it } from 'vitest'
import { offersDelivery } from './offers-delivery'

it.each(['pickup', 'standard', 'express'])('%s alone is enough', (method) => {
  expect(offersDelivery({ [method]: { enabled: true } })).toBe(true)
})

it('takes a method that is off, blank or missing for none', () => {
  expect(offersDelivery({ pickup: { enabled: false }, standard: { enabled: null } })).toBe(false)
})

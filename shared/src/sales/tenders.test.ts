import { expect, it } from 'vitest'
import { paymentLabel } from './tenders'

it('names the tender, unless the buyer has since chosen another way to pay', () => {
  expect(paymentLabel('in-store', 'terminal')).toBe('tender.terminal')
  expect(paymentLabel('card', 'terminal')).toBe('payment.card')
  expect(paymentLabel('in-store', null)).toBe('payment.in-store')
})

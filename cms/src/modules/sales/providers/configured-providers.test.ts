import { expect, it, vi } from 'vitest'
import { isConfigured, providerFor } from './configured-providers'

vi.mock('../../../platform/process/environment', () => ({
  environment: {
    stripe: { secretKey: 'sk_test_1', webhookSecret: '', apiUrl: 'http://127.0.0.1' },
    paypal: { clientId: 'a', clientSecret: 'b', webhookId: 'c', apiUrl: 'http://127.0.0.1' },
  },
}))

it('hands out a provider only when it has all its keys', () => {
  expect([isConfigured('stripe'), isConfigured('paypal')]).toEqual([false, true])
  expect(providerFor('paypal')).toHaveProperty('capture')
  // A refusal, so that a refund fails at once and can be made by hand.
  expect(() => providerFor('card')).toThrow(expect.objectContaining({ isRefusal: true }))
})

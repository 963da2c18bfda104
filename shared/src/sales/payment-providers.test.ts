import { expect, it } from 'vitest'
import { readProviderKeys } from './payment-providers'

it('reads each provider’s keys, and its usual address unless another is given', () => {
  const variables = { STRIPE_SECRET_KEY: 'sk_1', STRIPE_API_URL: '', PAYPAL_API_URL: 'http://fake' }
  expect(readProviderKeys(variables)).toMatchObject({
    stripe: { secretKey: 'sk_1', webhookSecret: '', apiUrl: 'https://api.stripe.com' },
    paypal: { clientId: '', clientSecret: '', webhookId: '', apiUrl: 'http://fake' },
  })
})

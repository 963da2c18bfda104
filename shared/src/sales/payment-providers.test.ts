import { expect, it } from 'vitest'
import { lookLikeTestKeys, readProviderKeys } from './payment-providers'

const variables = { STRIPE_SECRET_KEY: 'sk_live_1', STRIPE_WEBHOOK_SECRET: 'whsec_1' }
const saved = { secretKey: 'sk_test_2', webhookSecret: 'whsec_2' }
const paypal = { clientId: 'a', clientSecret: 'b', webhookId: 'c' }

it('takes the variables over what was saved, and never mixes the two', () => {
  expect(readProviderKeys('stripe', variables, saved)).toEqual({
    ...{ secretKey: 'sk_live_1', webhookSecret: 'whsec_1' },
    apiUrl: 'https://api.stripe.com',
  })
  expect(readProviderKeys('stripe', { STRIPE_SECRET_KEY: 'sk_live_1' }, saved)).toMatchObject(saved)
})

it('gives nothing while a key is missing', () => {
  expect(readProviderKeys('stripe', { STRIPE_SECRET_KEY: 'sk_live_1' })).toBeNull()
  expect(readProviderKeys('paypal', variables, { ...paypal, webhookId: '' })).toBeNull()
})

it('goes to the sandbox that was chosen, unless a variable names an address', () => {
  const addressOf = (set, mode) => readProviderKeys('paypal', set, { ...paypal, mode }).apiUrl
  expect(addressOf({ PAYPAL_API_URL: '' }, 'live')).toBe('https://api-m.paypal.com')
  expect(addressOf({}, 'sandbox')).toBe('https://api-m.sandbox.paypal.com')
  expect(addressOf({ PAYPAL_API_URL: 'http://fake' }, 'sandbox')).toBe('http://fake')
})

it('knows test keys by their look', () => {
  const keys = [readProviderKeys('stripe', {}, saved), readProviderKeys('stripe', variables), null]
  expect(keys.map((each) => lookLikeTestKeys('stripe', each))).toEqual([true, false, false])
})

import { expect, it, vi } from 'vitest'
import { connectedProviders, openProvider, providerFor } from './configured-providers'

const paypal = { clientId: 'a', clientSecret: 'b', webhookId: 'c' }

vi.mock('../../../platform/process/environment', () => ({
  environment: { secret: 'secret', variables: { STRIPE_SECRET_KEY: 'sk_test_1' } },
}))
vi.mock('../../../platform/connections/saved-connections', async (original) => ({
  ...(await original()),
  savedConnections: async () => ({ paypal: { values: paypal }, stripe: { values: null } }),
}))

it('hands out a provider only when it has all its keys', async () => {
  expect(await connectedProviders({})).toEqual(['paypal'])
  expect(await providerFor({}, 'paypal')).toHaveProperty('provider.capture')
  // A refusal, so that a refund fails at once and can be made by hand.
  await expect(providerFor({}, 'card')).rejects.toMatchObject({ isRefusal: true })
})

it('keeps a provider, with its sign-in, until its keys change', () => {
  const first = openProvider('paypal', paypal)
  expect(openProvider('paypal', { ...paypal })).toBe(first)
  expect(openProvider('paypal', { ...paypal, clientSecret: 'new' }).provider).not.toBe(
    first.provider,
  )
})

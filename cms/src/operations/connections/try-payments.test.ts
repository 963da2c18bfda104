import { expect, it, vi } from 'vitest'
import { checkProvider, openProvider } from '../../modules/sales/providers/configured-providers'
import { tryPayments } from './try-payments'

vi.mock('../../modules/sales/providers/configured-providers')

async function tryWith({ isTest = true, states = ['open', 'closed'], amount = 500_00 }) {
  let look = 0
  const provider = {
    start: vi.fn(async () => ((look = 0), { reference: 'one' })),
    look: async () => ({ state: states[look++], amount, currency: 'MXN' }),
    close: async () => {},
  }
  vi.mocked(openProvider).mockImplementation((name) => (name === 'paypal' ? { provider } : null))
  vi.mocked(checkProvider).mockResolvedValue({ isTest })
  const result = (await tryPayments({})).find(({ name }) => name === 'paypal')
  return { ...result, provider }
}

it('makes no payment with live keys', async () => {
  const { skipped, provider } = await tryWith({ isTest: false })
  expect(skipped).toBe('live')
  expect(provider.start).not.toHaveBeenCalled()
})

it('names the step at which the provider did not do as it was asked', async () => {
  const failedAt = async (options) => (await tryWith(options)).trials[0].failure?.step
  expect(await failedAt({})).toBeUndefined()
  expect(await failedAt({ amount: 5_00 })).toBe('read')
  expect(await failedAt({ states: ['open', 'open'] })).toBe('close')
})

import { expect, it } from 'vitest'
import { describeFinding } from './finding'
import { judgeTrials } from './examine-payments'

const judge = (...providers) => judgeTrials(providers).map(describeFinding)
const failure = { step: 'create', reason: 'Stripe: not activated' }

it('fails for the plain payment, and only warns of what an account may have off', () => {
  const trials = [
    { method: 'card', failure },
    { method: 'oxxo', failure },
  ]
  expect(judge({ name: 'stripe', trials })).toEqual([
    expect.stringMatching(/^✗ Stripe +Card: .*could not create.*not activated/),
    expect.stringMatching(/^! Stripe +Cash at OXXO: .*leave it off/),
  ])
})

it.each([
  ['live', /^! .*no payment was tried/],
  ['keys', /^✗ .*did not accept/],
  ['unreadable', /^✗ .*secret changed/],
  ['unconnected', /^! Payments +No provider is connected/],
])('never passes a provider that was not tried: %s', (skipped, line) => {
  expect(judge({ name: 'paypal', skipped, trials: [] })).toEqual([expect.stringMatching(line)])
})

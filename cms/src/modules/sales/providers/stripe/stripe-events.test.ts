import Stripe from 'stripe'
import { expect, it } from 'vitest'
import { readStripeEvent } from './stripe-events'

function read(type, { secret = 'whsec_ours', age = 0 } = {}) {
  const payload = JSON.stringify({ type, data: { object: { id: 'cs_1' } } })
  const timestamp = Math.floor(Date.now() / 1000) - age
  const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp })
  const headers = new Headers({ 'Stripe-Signature': signature })
  return readStripeEvent('whsec_ours', { body: Buffer.from(payload), headers })
}

it('accepts only a recent event signed with our secret', async () => {
  const type = 'checkout.session.completed'
  expect(await read(type)).toMatchObject({ names: ['cs_1'] })
  expect(await read(type, { secret: 'whsec_theirs' })).toBeNull()
  expect(await read(type, { age: 600 })).toBeNull()
})

it('names no payment for other kinds of event', async () => {
  expect(await read('customer.created')).toMatchObject({ names: [] })
})

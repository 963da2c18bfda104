import Stripe from 'stripe'
import { environment } from '../../../lib/environment'
import { PROVIDER_TIMEOUT_MS, ProviderError } from '../provider'

let client: Stripe | undefined

function connect(): Stripe {
  const { hostname, port, protocol } = new URL(environment.stripe.apiUrl)
  const isPlain = protocol === 'http:'
  return new Stripe(environment.stripe.secretKey, {
    host: hostname,
    port: port || (isPlain ? 80 : 443),
    protocol: isPlain ? 'http' : 'https',
    timeout: PROVIDER_TIMEOUT_MS,
    // A shopper is waiting. The recurring work is what tries again.
    maxNetworkRetries: 0,
    telemetry: false,
  })
}

export async function askStripe<Result>(ask: (stripe: Stripe) => Promise<Result>): Promise<Result> {
  try {
    return await ask((client ??= connect()))
  } catch (error) {
    if (!(error instanceof Stripe.errors.StripeError)) throw error
    throw new ProviderError(`Stripe: ${error.message}`, error.statusCode, error.code)
  }
}

import type { ProviderKeys } from '@vitrina/shared/sales/payment-providers'
import Stripe from 'stripe'
import { PROVIDER_TIMEOUT_MS, ProviderError } from '../contract/provider'

export type AskStripe = <Result>(ask: (stripe: Stripe) => Promise<Result>) => Promise<Result>

export function stripeClient({ secretKey, apiUrl }: ProviderKeys['stripe']): AskStripe {
  const { hostname, port, protocol } = new URL(apiUrl)
  const isPlain = protocol === 'http:'
  const stripe = new Stripe(secretKey, {
    host: hostname,
    port: port || (isPlain ? 80 : 443),
    protocol: isPlain ? 'http' : 'https',
    timeout: PROVIDER_TIMEOUT_MS,
    // A shopper is waiting. The recurring work is what tries again.
    maxNetworkRetries: 0,
    telemetry: false,
  })

  return async (ask) => {
    try {
      return await ask(stripe)
    } catch (error) {
      if (!(error instanceof Stripe.errors.StripeError)) throw error
      // Stripe quotes a part of a key that it refuses.
      const message = error.message.replace(/\b[sr]k_[\w*]+/g, '[hidden]')
      throw new ProviderError(`Stripe: ${message}`, error.statusCode, error.code)
    }
  }
}

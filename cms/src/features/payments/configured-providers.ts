import {
  PROVIDER_OF,
  type PaymentMethod,
  type ProviderName,
} from '@vitrina/shared/orders/payment-methods'
import { environment } from '../../lib/environment'
import { paypalProvider } from './paypal/paypal-provider'
import { ProviderError, type PaymentProvider } from './provider'
import { stripeProvider } from './stripe/stripe-provider'

export const PROVIDERS: Record<ProviderName, PaymentProvider> = {
  stripe: stripeProvider,
  paypal: paypalProvider,
}

export function isConfigured(provider: ProviderName): boolean {
  return Object.values(environment[provider]).every(Boolean)
}

/** An order can outlive its provider's keys. It then fails as wrong keys would. */
export function providerFor(method: PaymentMethod): PaymentProvider {
  const name = PROVIDER_OF[method]
  if (!name || !isConfigured(name)) throw new ProviderError(`No keys are set for ${method}`, 401)
  return PROVIDERS[name]
}

import { PAYMENT_TERMS, type PaymentMethod } from '@vitrina/shared/sales/payment-methods'
import type { ProviderName } from '@vitrina/shared/sales/payment-providers'
import { environment } from '../../../platform/process/environment'
import { ProviderError, type PaymentProvider } from './contract/provider'
import { paypalProvider } from './paypal/paypal-provider'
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
  const name = PAYMENT_TERMS[method].provider
  if (!name || !isConfigured(name)) throw new ProviderError(`No keys are set for ${method}`, 401)
  return PROVIDERS[name]
}

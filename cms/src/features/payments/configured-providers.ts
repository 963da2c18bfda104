import type { ProviderName } from '@vitrina/shared/orders/payment-methods'

export function isConfigured(provider: ProviderName): boolean {
  return Boolean(process.env[provider === 'stripe' ? 'STRIPE_SECRET_KEY' : 'PAYPAL_CLIENT_ID'])
}

import type { DeliveryMethod } from './delivery'

export const PAYMENT_METHODS = [
  'in-store',
  'transfer',
  'whatsapp',
  'card',
  'oxxo',
  'paypal',
] as const
export type PaymentMethod = (typeof PAYMENT_METHODS)[number]

export type ProviderName = 'stripe' | 'paypal'

/** Methods that aren't here are confirmed by staff. */
export const PROVIDER_OF: Partial<Record<PaymentMethod, ProviderName>> = {
  card: 'stripe',
  oxxo: 'stripe',
  paypal: 'paypal',
}

const STRIPE_MINIMUM = 10_00
const OXXO_MAXIMUM = 10_000_00

export function suitsPurchase(
  method: PaymentMethod,
  { total, currency, delivery }: { total: number; currency: string; delivery: DeliveryMethod },
): boolean {
  if (method === 'in-store') return delivery === 'pickup'
  if (method === 'card') return total >= STRIPE_MINIMUM
  if (method === 'oxxo')
    return currency === 'MXN' && total >= STRIPE_MINIMUM && total <= OXXO_MAXIMUM
  return method !== 'paypal' || total > 0
}

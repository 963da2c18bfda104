import type { Quote } from '@vitrina/shared/orders/order-views'
import {
  PROVIDER_OF,
  suitsPurchase,
  type PaymentMethod,
} from '@vitrina/shared/orders/payment-methods'
import { HOUR_MS } from '@vitrina/shared/time/durations'
import type { Setting } from '../../payload-types'
import { isConfigured } from '../payments/configured-providers'
import { bankDetails } from '../settings/read-settings'

/** In the order that checkout shows them. */
const METHODS: PaymentMethod[] = ['card', 'paypal', 'oxxo', 'transfer', 'in-store', 'whatsapp']

function termsOf(
  settings: Setting,
  method: PaymentMethod,
): { enabled?: boolean | null; holdHours: number } {
  return settings.payment[method === 'in-store' ? 'inStore' : method]
}

function isSetUp(settings: Setting, method: PaymentMethod): boolean {
  if (method === 'transfer') return bankDetails(settings) !== null
  if (method === 'whatsapp') return Boolean(settings.whatsapp)
  const provider = PROVIDER_OF[method]
  return !provider || isConfigured(provider)
}

export function offeredPayments(
  settings: Setting,
  purchase: Parameters<typeof suitsPurchase>[1],
): PaymentMethod[] {
  return METHODS.filter(
    (method) =>
      termsOf(settings, method).enabled &&
      isSetUp(settings, method) &&
      suitsPurchase(method, purchase),
  )
}

export function offeredWallets({ payment }: Setting): Quote['wallets'] {
  return (['applePay', 'googlePay'] as const).filter((wallet) => payment.card[wallet])
}

/** When an order placed at `placedAt` gives up its stock, if it is to be paid this way. */
export function paymentDeadline(settings: Setting, method: PaymentMethod, placedAt: Date): string {
  return new Date(placedAt.getTime() + termsOf(settings, method).holdHours * HOUR_MS).toISOString()
}

/** Within the limits of every payment method. */
export const ORDINARY_TOTAL = 500_00

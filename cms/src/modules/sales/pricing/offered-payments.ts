import { HOUR_MS } from '@vitrina/shared/platform/durations'
import type { Quote } from '@vitrina/shared/sales/order-views'
import {
  CHECKOUT_ORDER,
  PAYMENT_TERMS,
  suitsPurchase,
  type PaymentMethod,
} from '@vitrina/shared/sales/payment-methods'
import type { Order, Setting } from '../../../payload-types'
import { bankDetails } from '../../settings/read-settings'
import { isConfigured } from '../providers/configured-providers'

function settingsOf(
  settings: Setting,
  method: PaymentMethod,
): { enabled?: boolean | null; holdHours: number } {
  return settings.payment[PAYMENT_TERMS[method].group]
}

function isSetUp(settings: Setting, method: PaymentMethod): boolean {
  const { needs, provider } = PAYMENT_TERMS[method]
  const has = { clabe: bankDetails(settings) !== null, whatsapp: Boolean(settings.whatsapp) }
  return (!needs || has[needs]) && (!provider || isConfigured(provider))
}

export function offeredPayments(
  settings: Setting,
  purchase: Parameters<typeof suitsPurchase>[1],
): PaymentMethod[] {
  return CHECKOUT_ORDER.filter(
    (method) =>
      settingsOf(settings, method).enabled &&
      isSetUp(settings, method) &&
      suitsPurchase(method, purchase),
  )
}

export function offeredWallets({ payment }: Setting): Quote['wallets'] {
  return (['applePay', 'googlePay'] as const).filter((wallet) => payment.card[wallet])
}

/** Enough for a transfer or a provider's page, and too little to keep goods from other buyers. */
const SHORT_HOLD_HOURS = 3

/** When an order placed at `placedAt` gives up its stock, if it is to be paid this way. */
export function paymentDeadline(
  settings: Setting,
  method: PaymentMethod,
  placedAt: Date,
  { shortHold }: Pick<Order, 'shortHold'> = {},
): string {
  const hours = Math.min(
    settingsOf(settings, method).holdHours,
    shortHold ? SHORT_HOLD_HOURS : Infinity,
  )
  return new Date(placedAt.getTime() + hours * HOUR_MS).toISOString()
}

/** Within the limits of every payment method. */
export const ORDINARY_TOTAL = 500_00

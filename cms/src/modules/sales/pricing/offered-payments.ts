import { HOUR_MS } from '@vitrina/shared/platform/durations'
import { countUnits } from '@vitrina/shared/sales/count-units'
import { amountDue } from '@vitrina/shared/sales/ledger'
import type { Quote } from '@vitrina/shared/sales/order-views'
import {
  CHECKOUT_ORDER,
  PAYMENT_TERMS,
  suitsPurchase,
  type PaymentMethod,
} from '@vitrina/shared/sales/payment-methods'
import type { ProviderName } from '@vitrina/shared/sales/payment-providers'
import type { PayloadRequest } from 'payload'
import type { Order, Setting } from '../../../payload-types'
import { bankDetails } from '../../settings/read-settings'
import { connectedProviders } from '../providers/configured-providers'
import { endOfShortHold } from './short-hold'

function settingsOf(
  settings: Setting,
  method: PaymentMethod,
): { enabled?: boolean | null; holdHours: number } {
  return settings.payment[PAYMENT_TERMS[method].group]
}

function isSetUp(settings: Setting, method: PaymentMethod, connected: ProviderName[]): boolean {
  const { needs, provider } = PAYMENT_TERMS[method]
  const has = { clabe: bankDetails(settings) !== null, whatsapp: Boolean(settings.whatsapp) }
  return (!needs || has[needs]) && (!provider || connected.includes(provider))
}

export async function offeredPayments(
  { payload }: PayloadRequest,
  settings: Setting,
  purchase: Parameters<typeof suitsPurchase>[1],
): Promise<PaymentMethod[]> {
  const connected = await connectedProviders(payload)
  return CHECKOUT_ORDER.filter(
    (method) =>
      settingsOf(settings, method).enabled &&
      isSetUp(settings, method, connected) &&
      suitsPurchase(method, purchase),
  )
}

/** For what is left to pay. A payment link takes nothing until its buyer has said who she is. */
export async function paymentsForOrder(
  req: PayloadRequest,
  settings: Setting,
  order: Order,
): Promise<PaymentMethod[]> {
  return order.awaitsBuyer
    ? []
    : offeredPayments(req, settings, { ...order, total: amountDue(order) })
}

export function offeredWallets({ payment }: Setting): Quote['wallets'] {
  return (['applePay', 'googlePay'] as const).filter((wallet) => payment.card[wallet])
}

/** When an order placed at `placedAt` gives up its stock, if it is to be paid this way. */
export function paymentDeadline(
  settings: Setting,
  method: PaymentMethod,
  placedAt: Date,
  order?: Pick<Order, 'shortHold'> & { lines: { quantity: number }[] },
): string {
  const usual = placedAt.getTime() + settingsOf(settings, method).holdHours * HOUR_MS
  if (!order?.shortHold) return new Date(usual).toISOString()
  const units = countUnits(order.lines)
  return new Date(Math.min(usual, endOfShortHold(placedAt, units, settings.timeZone))).toISOString()
}

/** Whether it has less time than Settings gives its way of paying. */
export function isHoldCutShort(settings: Setting, order: Order): boolean {
  const terms = [settings, order.payment, new Date(order.createdAt)] as const
  return paymentDeadline(...terms, order) < paymentDeadline(...terms)
}

/** Within the limits of every payment method. */
export const ORDINARY_TOTAL = 500_00

import { HOUR_MS } from '@vitrina/shared/platform/durations'
import { countUnits } from '@vitrina/shared/sales/count-units'
import { plansFor, type Installments } from '@vitrina/shared/sales/installments'
import { amountDue } from '@vitrina/shared/sales/ledger'
import type { Quote } from '@vitrina/shared/sales/order-views'
import {
  CHECKOUT_ORDER,
  PAYMENT_TERMS,
  suitsPurchase,
  type PaymentMethod,
} from '@vitrina/shared/sales/payment-methods'
import type { ProviderName } from '@vitrina/shared/sales/payment-providers'
import { SETTINGS } from '@vitrina/shared/settings/settings-table'
import type { PayloadRequest } from 'payload'
import type { Order, Setting } from '../../../payload-types'
import { bankDetails } from '../../settings/read-settings'
import { readRunning } from '../discounts/running'
import { connectedProviders } from '../providers/configured-providers'
import { endOfShortHold } from './short-hold'

function settingsOf(
  settings: Setting,
  method: PaymentMethod,
): { enabled?: boolean | null; holdHours: number; installments?: boolean | null } {
  const { group, holdHours } = PAYMENT_TERMS[method]
  const stored = settings.payment[group]
  return { ...stored, holdHours: stored?.holdHours ?? holdHours.default }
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

function hasInstallments(settings: Setting, method: PaymentMethod, currency: string): boolean {
  return currency === 'MXN' && Boolean(settingsOf(settings, method).installments)
}

function installmentTerms({ payment }: Setting): Parameters<typeof plansFor>[0] {
  const { installmentMonths, installmentMinimum } = SETTINGS.payment.rows
  return {
    longest: Number(payment.installmentMonths ?? installmentMonths.default),
    minimum: payment.installmentMinimum ?? installmentMinimum.default,
  }
}

export async function offeredInstallments(
  req: PayloadRequest,
  settings: Setting,
): Promise<Installments | null> {
  const { currency } = settings
  const offered = await offeredPayments(req, settings, { total: ORDINARY_TOTAL, currency })
  const methods = offered.filter((method) => hasInstallments(settings, method, currency))
  if (methods.length === 0) return null
  const { promotions } = await readRunning(req.payload)
  const most = (kind: 'percent' | 'amount'): number =>
    Math.max(0, ...promotions.map((each) => (each.kind === kind && each[kind]) || 0))
  const mostOff = { percent: most('percent'), amount: most('amount') }
  return { plans: plansFor(installmentTerms(settings), mostOff), methods }
}

/** What a provider's page is to offer. Null for a method that has them off. */
export function plansOf(
  settings: Setting,
  { method, amount, currency }: { method: PaymentMethod; amount: number; currency: string },
): number[] | null {
  if (!hasInstallments(settings, method, currency)) return null
  return plansFor(installmentTerms(settings)).flatMap(({ months, from }) =>
    amount >= from ? months : [],
  )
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

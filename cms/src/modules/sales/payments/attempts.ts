import { translate } from '@vitrina/shared/i18n/translate'
import { DAY_MS } from '@vitrina/shared/platform/durations'
import { amountDue } from '@vitrina/shared/sales/ledger'
import { isConfirmedByStaff, type PaymentMethod } from '@vitrina/shared/sales/payment-methods'
import type { PayloadRequest } from 'payload'
import type { Order, Setting } from '../../../payload-types'
import { readSettings } from '../../settings/read-settings'
import { orderUrl } from '../emails/order-news'
import { findOrderByNumber } from '../orders/find-order'
import { amendPayment, withOrder } from '../orders/move-order'
import { newRow, paymentOf, paymentsIn, type Payment } from '../orders/payment-rows'
import { plansOf } from '../pricing/offered-payments'
import { findProviderOf, providerFor, signsOf } from '../providers/configured-providers'
import { ProviderError, type Attempt } from '../providers/contract/provider'
import { unlessProviderFails } from './provider-failures'
import { syncPayment } from './sync-payment'

function giveUp(req: PayloadRequest, { number }: Order, seen: Payment): Promise<Order> {
  return withOrder(req, number, async (req, order) => {
    const payment = paymentOf(order, seen.id)
    // If it got its page in the meantime, the buyer may be paying there.
    const isAsSeen =
      payment.state === 'open' && Boolean(payment.reference) === Boolean(seen.reference)
    return isAsSeen ? amendPayment(req, order, { ...payment, state: 'closed' }) : order
  })
}

/** Stops the order's open attempts from taking money. One may turn out to be paid, or pending. */
export async function closeAttempts(
  req: PayloadRequest,
  found: Order,
  attempts = paymentsIn(found, 'open'),
): Promise<Order> {
  let order = found
  for (const payment of attempts) {
    // Without a reference, no buyer was ever given its page.
    const { method, reference } = payment
    if (reference) await (await providerFor(req.payload, method)).provider.close?.(reference)
    order = await giveUp(req, await syncPayment(req, order, payment), payment)
  }
  return order
}

/** For a buyer who wants another way: a provider that the shop has disconnected can't be asked. */
export async function giveUpDisconnected(req: PayloadRequest, found: Order): Promise<Order> {
  let order = found
  for (const payment of paymentsIn(found, 'open'))
    if (!(await findProviderOf(req.payload, payment.method)))
      order = await giveUp(req, order, payment)
  return order
}

/** The row to save before the provider is called. A method that staff confirm needs none. */
export function newAttempts(method: PaymentMethod, amount: number): Payment[] {
  return isConfirmedByStaff(method) ? [] : [{ ...newRow(), method, amount, state: 'open' }]
}

function describeAttempt(
  order: Order,
  { id, method, amount, startedAt }: Payment,
  settings: Setting,
): Attempt {
  const { number, currency, locale } = order
  const page = orderUrl(order)
  return {
    ...{ method, amount, currency, locale },
    key: String(id),
    orderNumber: number,
    title: translate(locale, 'order.title', { number: String(number) }),
    email: order.buyer.email ?? null,
    daysToPay: Math.max(1, Math.round((Date.parse(order.payBy) - Date.parse(startedAt)) / DAY_MS)),
    months: plansOf(settings, { method, amount, currency }),
    returnUrl: `${page}?from=provider`,
    cancelUrl: `${page}?from=cancel`,
  }
}

/** The open attempt, if there is one, that asks for what is due now and by the order's method. */
export function currentAttempt(order: Order): Payment | undefined {
  return paymentsIn(order, 'open').findLast(
    ({ method, amount }) => method === order.payment && amount === amountDue(order),
  )
}

/** The provider's page for the order's open attempt, if it has one. Asking twice gives the same. */
export async function paymentPage(req: PayloadRequest, order: Order): Promise<string | undefined> {
  const payment = currentAttempt(order)
  if (!payment) return undefined
  if (payment.url) return payment.url

  try {
    const connected = await providerFor(req.payload, payment.method)
    const attempt = describeAttempt(order, payment, await readSettings(req))
    const page = await connected.provider.start(attempt)
    const { isTest } = await signsOf(req.payload, connected)
    return await withOrder(req, order.number, async (req, order) => {
      const current = currentAttempt(order)
      if (!current || current.id !== payment.id) return undefined
      await amendPayment(req, order, { ...current, ...page, isTest })
      return page.url
    })
  } catch (error) {
    // A provider repeats its error for the same key, so the next try needs a new attempt.
    if (error instanceof ProviderError && !error.isUnanswered) await giveUp(req, order, payment)
    throw error
  }
}

/** For an order that was just placed. Undefined if the provider fails. */
export async function firstPaymentPage(
  req: PayloadRequest,
  number: number,
  method: PaymentMethod,
): Promise<string | undefined> {
  if (isConfirmedByStaff(method)) return undefined
  return unlessProviderFails(req, paymentPage(req, await findOrderByNumber(req, number)))
}

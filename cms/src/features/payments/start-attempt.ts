import { translate } from '@vitrina/shared/messages/translate'
import { isUnpaid } from '@vitrina/shared/orders/order-states'
import { PROVIDER_OF, type PaymentMethod } from '@vitrina/shared/orders/payment-methods'
import { DAY_MS } from '@vitrina/shared/time/durations'
import type { PayloadRequest } from 'payload'
import { environment } from '../../lib/environment'
import type { Order } from '../../payload-types'
import { findOrderByNumber } from '../orders/find-order'
import { withOrder } from '../orders/move-order'
import type { Payment } from '../orders/record-payment'
import { giveUp } from './close-attempts'
import { providerFor } from './configured-providers'
import { amendPayment, newRow, paymentOf, paymentsIn } from './payment-rows'
import { ProviderError, type Attempt } from './provider'
import { unlessProviderFails } from './provider-failures'

/** The row to save before the provider is called. A method that staff confirm needs none. */
export function newAttempts(method: PaymentMethod, amount: number): Payment[] {
  return PROVIDER_OF[method] ? [{ ...newRow(), method, amount, state: 'open' }] : []
}

function describeAttempt(order: Order, { id, method, amount, startedAt }: Payment): Attempt {
  const { number, currency, locale } = order
  const page = `${environment.publicUrl}/${locale}/orders/${order.token}`
  return {
    ...{ method, amount, currency, locale },
    key: String(id),
    orderNumber: number,
    title: translate(locale, 'order.title', { number: String(number) }),
    email: order.buyer.email ?? null,
    daysToPay: Math.max(1, Math.round((Date.parse(order.payBy) - Date.parse(startedAt)) / DAY_MS)),
    returnUrl: `${page}?from=provider`,
    cancelUrl: `${page}?from=cancel`,
  }
}

/** The provider's page for the order's open attempt, if it has one. Asking twice gives the same. */
export async function paymentPage(req: PayloadRequest, order: Order): Promise<string | undefined> {
  const payment = paymentsIn(order, 'open').findLast(({ method }) => method === order.payment)
  if (!payment || !isUnpaid(order)) return undefined
  if (payment.url) return payment.url

  try {
    const page = await providerFor(payment.method).start(describeAttempt(order, payment))
    return await withOrder(req, order.number, async (req, order) => {
      const current = paymentOf(order, payment.id)
      if (current.state !== 'open' || !isUnpaid(order)) return undefined
      await amendPayment(req, order, { ...current, ...page })
      return page.url
    })
  } catch (error) {
    // A provider repeats its error for the same key, so the next try needs a new attempt.
    if (error instanceof ProviderError && !error.isUnanswered) await giveUp(req, order, payment)
    throw error
  }
}

/** For an order that was just placed, which stands whatever the provider does. */
export async function firstPaymentPage(
  req: PayloadRequest,
  number: number,
  method: PaymentMethod,
): Promise<string | undefined> {
  if (!PROVIDER_OF[method]) return undefined
  return unlessProviderFails(req, paymentPage(req, await findOrderByNumber(req, number)))
}

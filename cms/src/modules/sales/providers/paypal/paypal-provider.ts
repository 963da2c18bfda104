import { toPesos } from '@vitrina/shared/platform/pesos'
import type { PaymentState, RefundState } from '@vitrina/shared/sales/ledger'
import type { ProviderKeys } from '@vitrina/shared/sales/payment-providers'
import { z } from 'zod'
import { decimalAmount } from '../contract/ask-provider'
import {
  nullIfMissing,
  ProviderError,
  stateIn,
  type Attempt,
  type PaymentProvider,
  type PaymentReport,
  type RefundReport,
} from '../contract/provider'
import { paypalClient } from './paypal-client'
import { lookAtPaypalDispute } from './paypal-disputes'
import { readPaypalEvent } from './paypal-events'

const ORDERS = '/v2/checkout/orders'
const LIVE_HOST = /^api(-m)?\.paypal\.com$/
const CAPTURED_ELSEWHERE = ['ORDER_ALREADY_CAPTURED', 'ORDER_COMPLETION_IN_PROGRESS']

const ORDER_STATES: Record<string, PaymentState> = {
  CREATED: 'open',
  SAVED: 'open',
  PAYER_ACTION_REQUIRED: 'open',
  APPROVED: 'open',
  VOIDED: 'closed',
}

const CAPTURE_STATES: Record<string, PaymentState> = {
  COMPLETED: 'paid',
  PARTIALLY_REFUNDED: 'paid',
  REFUNDED: 'paid',
  PENDING: 'pending',
  DECLINED: 'failed',
  FAILED: 'failed',
}

const REFUND_STATES: Record<string, RefundState> = {
  COMPLETED: 'done',
  FAILED: 'failed',
  CANCELLED: 'failed',
}

function toMoney(amount: number, currency: string): Record<string, string> {
  return { currency_code: currency, value: toPesos(amount) }
}

const money = z
  .object({ currency_code: z.string(), value: decimalAmount })
  .transform(({ currency_code, value }) => ({ amount: value, currency: currency_code }))

const movement = z.object({ id: z.string(), status: z.string(), amount: money })

const refundReportSchema = movement
  .extend({ invoice_id: z.string().optional() })
  .transform(({ id, status, amount, invoice_id }): RefundReport => ({
    reference: id,
    key: invoice_id,
    amount: amount.amount,
    state: REFUND_STATES[status] ?? 'pending',
  }))

const purchase = z.object({
  amount: money,
  payments: z
    .object({
      captures: z.array(movement).optional(),
      refunds: z.array(refundReportSchema).optional(),
    })
    .optional(),
})

/** Goes by the capture's status: an order is COMPLETED even when its capture was declined. */
const orderReportSchema = z
  .object({ status: z.string(), purchase_units: z.tuple([purchase]) })
  .transform(({ status, purchase_units: [{ amount, payments }] }): PaymentReport => {
    const capture = payments?.captures?.at(-1)
    if (!capture)
      return { ...amount, ...stateIn(ORDER_STATES, status), approved: status === 'APPROVED' }
    const state = stateIn(CAPTURE_STATES, capture.status)
    return { ...capture.amount, ...state, charge: capture.id, refunds: payments?.refunds }
  })

const createdSchema = z.object({
  id: z.string(),
  links: z.array(z.object({ rel: z.string(), href: z.string() })),
})

function orderFor(attempt: Attempt): object {
  return {
    intent: 'CAPTURE',
    purchase_units: [
      {
        amount: toMoney(attempt.amount, attempt.currency),
        description: attempt.title,
        // PayPal refuses an id that the account has used before, in any shop.
        invoice_id: `${attempt.orderNumber}-${attempt.key}`,
      },
    ],
    payment_source: {
      paypal: {
        experience_context: {
          user_action: 'PAY_NOW',
          shipping_preference: 'NO_SHIPPING',
          locale: attempt.locale === 'es' ? 'es-MX' : 'en-US',
          return_url: attempt.returnUrl,
          cancel_url: attempt.cancelUrl,
        },
      },
    },
  }
}

export function paypalProvider(keys: ProviderKeys['paypal']): PaymentProvider {
  const askPaypal = paypalClient(keys)
  return {
    async check() {
      const path = `/v1/notifications/webhooks/${encodeURIComponent(keys.webhookId)}`
      try {
        await askPaypal(path, z.object({ id: z.string() }))
        return { isTest: !LIVE_HOST.test(new URL(keys.apiUrl).hostname) }
      } catch (error) {
        const isUnknown =
          error instanceof ProviderError && [400, 404].includes(Number(error.status))
        if (isUnknown) return { problem: 'webhookId' }
        throw error
      }
    },

    async start(attempt) {
      const json = JSON.stringify(orderFor(attempt))
      const { id, links } = await askPaypal(ORDERS, createdSchema, { json, key: attempt.key })
      const page = links.find(({ rel }) => rel === 'payer-action' || rel === 'approve')
      if (!page) throw new ProviderError('PayPal gave an order without a page', 200)
      return { reference: id, url: page.href }
    },

    look(reference) {
      return askPaypal(`${ORDERS}/${reference}`, orderReportSchema).catch(nullIfMissing)
    },

    async capture(reference) {
      try {
        const request = { json: '{}', key: `capture-${reference}` }
        await askPaypal(`${ORDERS}/${reference}/capture`, z.unknown(), request)
        return true
      } catch (error) {
        if (!(error instanceof ProviderError) || error.status !== 422) throw error
        return CAPTURED_ELSEWHERE.includes(error.issue ?? '')
      }
    },

    refund({ charge }, { key, amount, currency }) {
      const json = JSON.stringify({ amount: toMoney(amount, currency), invoice_id: key })
      return askPaypal(`/v2/payments/captures/${charge}/refund`, refundReportSchema, { json, key })
    },

    lookAtDispute: ({ charge }) => lookAtPaypalDispute(askPaypal, charge),

    readEvent: (webhook) => readPaypalEvent(askPaypal, keys.webhookId, webhook),
  }
}

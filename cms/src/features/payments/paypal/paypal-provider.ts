import { z } from 'zod'
import { nullIfMissing, ProviderError, type Attempt, type PaymentProvider } from '../provider'
import { askPaypal } from './paypal-client'
import { readPaypalEvent } from './paypal-events'
import { orderReportSchema, refundReportSchema, toMoney } from './paypal-reports'

const ORDERS = '/v2/checkout/orders'
const CAPTURED_ELSEWHERE = ['ORDER_ALREADY_CAPTURED', 'ORDER_COMPLETION_IN_PROGRESS']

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

export const paypalProvider: PaymentProvider = {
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
      // The other 422s, such as INSTRUMENT_DECLINED and DUPLICATE_INVOICE_ID, charge nothing.
      if (!(error instanceof ProviderError) || error.status !== 422) throw error
      return CAPTURED_ELSEWHERE.includes(error.issue ?? '')
    }
  },

  refund(charge, { key, amount, currency }) {
    const json = JSON.stringify({ amount: toMoney(amount, currency), invoice_id: key })
    return askPaypal(`/v2/payments/captures/${charge}/refund`, refundReportSchema, { json, key })
  },

  readEvent: readPaypalEvent,
}

import { toPesos } from '@vitrina/shared/platform/pesos'
import type { ProviderKeys } from '@vitrina/shared/sales/payment-providers'
import { z } from 'zod'
import {
  nullIfMissing,
  ProviderError,
  type Attempt,
  type PaymentProvider,
} from '../contract/provider'
import { lookAtChargeback } from './chargebacks'
import { accountSchema, mercadoPagoClient } from './mercado-pago-client'
import { readMercadoPagoEvent } from './mercado-pago-events'
import { orderReport, orderSchema, refundReport, refundsSchema } from './order-report'

const ORDERS = '/v1/orders'
const MEXICAN_SITE = 'MLM'

const LONGEST_PAGE_DAYS = 7
/** A voucher's time counts from when the page was made, and Mercado Pago advises three days at least. */
const VOUCHER_DAYS = 2

const createdSchema = z.object({ id: z.string(), checkout_url: z.string() })
const refundedSchema = z.object({ transactions: z.object({ refunds: refundsSchema }) })

// No payer: with test keys a real address is refused, and the page asks for one anyway.
function orderFor({ amount, months, returnUrl, ...attempt }: Attempt): object {
  const lifetime = `P${Math.min(attempt.daysToPay, LONGEST_PAGE_DAYS) + VOUCHER_DAYS}D`
  const plans = months?.length ? { type: 'list', values: months } : { type: 'none' }
  return {
    type: 'online',
    processing_mode: 'manual',
    total_amount: toPesos(amount),
    // One line, so that the items add up whatever the discounts and the shipping.
    items: [{ title: attempt.title, quantity: 1, unit_price: toPesos(amount) }],
    external_reference: `${attempt.orderNumber}-${attempt.key}`,
    expiration_time: lifetime,
    config: {
      default_payment_due_date: lifetime,
      online: {
        success_url: returnUrl,
        pending_url: returnUrl,
        failure_url: attempt.cancelUrl,
        // Not `all`, which would take a buyer away from the voucher that she must keep.
        auto_return: 'approved',
      },
      ...(months && { payment_method: { installments: { interest_free: plans } } }),
    },
  }
}

export function mercadoPagoProvider(keys: ProviderKeys['mercado-pago']): PaymentProvider {
  const ask = mercadoPagoClient(keys)
  const read = (reference: string): Promise<z.output<typeof orderSchema> | null> =>
    ask(`${ORDERS}/${reference}`, orderSchema).catch(nullIfMissing)

  return {
    async check() {
      const { site_id: site, tags } = await ask('/users/me', accountSchema)
      if (site && site !== MEXICAN_SITE) return { problem: 'country' }
      return { isTest: tags?.includes('test_user') }
    },

    async start(attempt) {
      // The order changed between two tries, so this attempt can never get a page.
      const refusals = ['idempotency_key_already_used']
      const call = { key: attempt.key, body: orderFor(attempt), refusals }
      const { id, checkout_url: url } = await ask(ORDERS, createdSchema, call)
      return { reference: id, url }
    },

    async look(reference) {
      const order = await read(reference)
      return order && orderReport(order)
    },

    async close(reference) {
      // It would cancel a voucher too, which may have been paid and not yet confirmed.
      if ((await this.look(reference))?.state !== 'open') return
      try {
        await ask(`${ORDERS}/${reference}/cancel`, z.unknown(), { key: `cancel-${reference}` })
      } catch (error) {
        // The buyer may just have finished, and an order that was declined can't be cancelled.
        if (!(error instanceof ProviderError) || !error.isRefusal) throw error
        const report = await this.look(reference)
        if (report?.state === 'open' && !report.declined) throw error
      }
    },

    async refund(paid, { key, amount }) {
      const part = { transactions: [{ id: paid.charge, amount: toPesos(amount) }] }
      const call = { key, body: amount === paid.amount ? undefined : part }
      const { transactions } = await ask(`${ORDERS}/${paid.reference}/refund`, refundedSchema, call)
      const refund = transactions.refunds.findLast((each) => each.amount === amount)
      if (!refund) throw new ProviderError('Mercado Pago answered a refund without naming it')
      return refundReport(refund)
    },

    async lookAtDispute({ reference }) {
      const id = (await read(reference))?.transactions?.chargebacks?.at(-1)?.case_id
      return id ? lookAtChargeback(ask, id) : null
    },

    readEvent: (webhook) => readMercadoPagoEvent(ask, keys.webhookSecret, webhook),
  }
}

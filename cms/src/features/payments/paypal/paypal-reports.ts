import type { PaymentState, RefundState } from '@vitrina/shared/payments/ledger'
import { z } from 'zod'
import type { PaymentReport, RefundReport } from '../provider'

const CAPTURE_STATES: Record<string, PaymentState> = {
  COMPLETED: 'paid',
  PARTIALLY_REFUNDED: 'paid',
  REFUNDED: 'paid',
  DECLINED: 'failed',
  FAILED: 'failed',
}

const REFUND_STATES: Record<string, RefundState> = {
  COMPLETED: 'done',
  FAILED: 'failed',
  CANCELLED: 'failed',
}

export function toMoney(amount: number, currency: string): Record<string, string> {
  return { currency_code: currency, value: (amount / 100).toFixed(2) }
}

const money = z
  .object({ currency_code: z.string(), value: z.string() })
  .transform(({ currency_code, value }) => ({
    amount: Math.round(Number(value) * 100),
    currency: currency_code,
  }))

const movement = z.object({ id: z.string(), status: z.string(), amount: money })

export const refundReportSchema = movement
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
export const orderReportSchema = z
  .object({ status: z.string(), purchase_units: z.tuple([purchase]) })
  .transform(({ status, purchase_units: [{ amount, payments }] }): PaymentReport => {
    const capture = payments?.captures?.at(-1)
    if (!capture) {
      const state = status === 'VOIDED' ? 'closed' : 'open'
      return { ...amount, state, approved: status === 'APPROVED' }
    }
    const state = CAPTURE_STATES[capture.status] ?? 'pending'
    return { ...capture.amount, state, charge: capture.id, refunds: payments?.refunds }
  })

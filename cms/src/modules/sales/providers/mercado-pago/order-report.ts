import type { PaymentState, RefundState } from '@vitrina/shared/sales/ledger'
import { z } from 'zod'
import { decimalAmount } from '../contract/ask-provider'
import { stateIn, type PaymentReport, type RefundReport } from '../contract/provider'

// Where Mercado Pago's documents disagree, or spell a status two ways, both are here.

/** A page may take another try after `failed`, so that is a decline and not the end. */
const STATES: Record<string, PaymentState> = {
  created: 'open',
  failed: 'open',
  processing: 'pending',
  action_required: 'pending',
  'processed accredited': 'paid',
  'processed partially_refunded': 'paid',
  'processed refunded': 'paid',
  refunded: 'paid',
  charged_back: 'paid',
  expired: 'closed',
  canceled: 'closed',
  cancelled: 'closed',
}

const REFUND_STATES: Record<string, RefundState> = {
  processed: 'done',
  processing: 'pending',
  failed: 'failed',
}

const CHARGED = ['processed', 'refunded', 'charged_back']
const MEXICO = ['MX', 'MEX', 'MLM']

const list = <Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? [])

const paymentSchema = z.object({
  id: z.string(),
  status: z.string(),
  paid_amount: decimalAmount.nullish(),
  date_of_expiration: z.string().nullish(),
  payment_method: z
    .object({ installments: z.number().nullish(), ticket_url: z.string().nullish() })
    .nullish(),
})

export const refundsSchema = list(
  z.object({ id: z.string(), status: z.string(), amount: decimalAmount }),
)

export const orderSchema = z.object({
  status: z.string(),
  status_detail: z.string().nullish(),
  currency: z.string().nullish(),
  country_code: z.string().nullish(),
  total_amount: decimalAmount,
  total_paid_amount: decimalAmount.nullish(),
  transactions: z
    .object({
      payments: list(paymentSchema).optional(),
      refunds: refundsSchema.optional(),
      chargebacks: list(z.object({ case_id: z.coerce.string().nullish() })).optional(),
    })
    .nullish(),
})

type MercadoOrder = z.output<typeof orderSchema>
type MercadoPayment = z.output<typeof paymentSchema>

/** Nothing in a refund says under which key it was asked for. */
export function refundReport({
  id,
  status,
  amount,
}: z.output<typeof refundsSchema>[number]): RefundReport {
  return { reference: id, amount, state: REFUND_STATES[status] ?? 'pending', mayBeOurs: true }
}

function voucherOf(payment?: MercadoPayment): PaymentReport['voucher'] {
  const url = payment?.payment_method?.ticket_url
  const expiry = Date.parse(payment?.date_of_expiration ?? '')
  return url ? { url, expiresAt: expiry ? new Date(expiry).toISOString() : null } : undefined
}

function stateOf(
  order: MercadoOrder,
  payment?: MercadoPayment,
): Pick<PaymentReport, 'state' | 'unknown'> {
  const { status, status_detail: detail } = order
  const found = stateIn(STATES, status === 'processed' ? `${status} ${detail}` : status)
  if (status === 'action_required' && !payment) return { state: 'open' }
  // A voucher that ran out is a failure that its buyer should hear of.
  return found.state === 'closed' && voucherOf(payment) ? { state: 'failed' } : found
}

/** A refund that we can't account for. */
function unknownRefund({ status_detail: detail, transactions }: MercadoOrder): string | undefined {
  const refunds = transactions?.refunds ?? []
  const strange = refunds.find(({ status }) => !Object.hasOwn(REFUND_STATES, status))
  if (strange) return `refund ${strange.status}`
  return detail?.endsWith('refunded') && refunds.length === 0 ? detail : undefined
}

export function orderReport(order: MercadoOrder): PaymentReport {
  const { status, total_amount: total, total_paid_amount: totalPaid, transactions } = order
  const { payments = [], refunds = [], chargebacks = [] } = transactions ?? {}
  // Each try is listed, the declined ones too.
  const payment =
    payments.find((each) => CHARGED.includes(each.status)) ??
    payments.findLast((each) => each.status !== 'failed')
  const { state, unknown } = stateOf(order, payment)
  const currency = order.currency ?? (MEXICO.includes(order.country_code ?? '') ? 'MXN' : '')
  if (state !== 'paid') {
    const declined = status === 'failed'
    return { state, unknown, amount: total, currency, declined, voucher: voucherOf(payment) }
  }

  // What is paid above the total is the buyer's own interest, and such months are not the shop's.
  const paid = totalPaid ?? total
  const months = payment?.payment_method?.installments ?? 1
  const isInterestFree = months > 1 && Math.max(paid, payment?.paid_amount ?? 0) <= total
  return {
    ...{ state, currency, charge: payment?.id, refunds: refunds.map(refundReport) },
    amount: order.status_detail === 'accredited' ? Math.min(paid, total) : total,
    months: isInterestFree ? months : undefined,
    disputed: status === 'charged_back' || chargebacks.length > 0,
    unknown: unknownRefund(order),
  }
}

import type * as Sdk from 'mercadopago/dist/clients/order/commonTypes'
import type * as Create from 'mercadopago/dist/clients/order/create/types'
import type * as Refund from 'mercadopago/dist/clients/order/refund/types'
import { z } from 'zod'
import { json, Refusal, type Answer } from '../common/answers'
import { email, parser, text, type Problem, type Shape } from '../common/validation'

export function orderError(status: number, code: string, detail?: string): Answer {
  const details = detail ? [detail] : undefined
  return json({ errors: [{ code, message: `Fake error ${status}`, details }] }, status)
}

/** The shape of errors outside the Orders API. */
export function plainError(status: number, error: string): Answer {
  return json({ status, error, message: `Fake error ${status}` }, status)
}

const CODES: Record<Problem['kind'], string> = {
  malformed: 'json_syntax_error',
  unknown: 'unsupported_properties',
  missing: 'required_properties',
  type: 'property_type',
  length: 'property_value',
  value: 'property_value',
}

export const parse = parser(
  ({ kind, path }) => new Refusal(orderError(400, CODES[kind], ['$', ...path].join('.'))),
)

const amount = z
  .string()
  .regex(/^\d+(\.\d{2})?$/)
  .refine((value) => Number(value) > 0)
const duration = z.iso.duration()
const months = z.int().min(1).max(36)

const DAYS_IN = { Y: 365, M: 30, W: 7, D: 1, TH: 1 / 24, TM: 1 / 1440, TS: 1 / 86_400 }

export function daysIn(isoDuration: string): number {
  const [date = '', time = ''] = isoDuration.split('T')
  const sum = (part: string, prefix: string) =>
    [...part.matchAll(/([\d.]+)([A-Z])/g)].reduce(
      (days, [, count, unit]) =>
        days + Number(count) * DAYS_IN[`${prefix}${unit}` as keyof typeof DAYS_IN],
      0,
    )
  return sum(date, '') + sum(time, 'T')
}

// The SDK's type and the guides also have `unit_measure`, which the live API refuses.
const item = z.strictObject({
  title: text(256),
  quantity: z.int().min(1),
  unit_price: amount,
  description: z.string().optional(),
  external_code: z.string().optional(),
  category_id: z.string().optional(),
  picture_url: z.url().optional(),
} satisfies Shape<Sdk.Item>)

// Optional at Mercado Pago, but a fake can't send the buyer back without `success_url`.
const online = z.strictObject({
  success_url: z.url(),
  pending_url: z.url().optional(),
  failure_url: z.url().optional(),
  auto_return: z.enum(['approved', 'all']).optional(),
  retries: z.strictObject({ allowed: z.boolean() } satisfies Shape<Sdk.RetriesConfig>).optional(),
} satisfies Shape<Create.OnlineConfigRequest>)

const interestFree = z
  .strictObject({
    type: z.enum(['range', 'list', 'none']),
    values: z.array(months).optional(),
  } satisfies Shape<Sdk.InstallmentsInterestFreeConfig>)
  .refine(({ type, values = [] }) => {
    if (type === 'range') return values.length === 2 && values[0]! <= values[1]!
    return type === 'list' ? values.length > 0 : values.length === 0
  })

const PAYMENT_TYPES = [
  ...['credit_card', 'debit_card', 'prepaid_card', 'ticket', 'atm', 'bank_transfer'],
  ...['account_money', 'digital_wallet', 'digital_currency'],
]

const paymentMethod = z
  .strictObject({
    max_installments: months.optional(),
    not_allowed_ids: z.array(z.string()).optional(),
    not_allowed_types: z.array(z.enum(PAYMENT_TYPES)).optional(),
    installments: z
      .strictObject({ interest_free: interestFree } satisfies Shape<Sdk.InstallmentsConfig>)
      .optional(),
  } satisfies Shape<Create.PaymentMethodConfigRequest>)
  .refine(({ max_installments: most = Infinity, installments }) =>
    (installments?.interest_free.values ?? []).every((count) => count <= most),
  )

export const createOrder = z.strictObject({
  type: z.literal('online'),
  processing_mode: z.literal('manual'),
  capture_mode: z.enum(['automatic', 'automatic_async']).optional(),
  total_amount: amount,
  currency: z.literal('MXN').optional(),
  external_reference: z.string().regex(/^[\w-]{1,64}$/),
  description: z.string().optional(),
  expiration_time: duration.optional(),
  payer: z
    .strictObject({
      email,
      first_name: z.string().optional(),
      last_name: z.string().optional(),
    } satisfies Shape<Create.PayerRequest>)
    .optional(),
  items: z.array(item).min(1),
  config: z.strictObject({
    statement_descriptor: text(50).optional(),
    default_payment_due_date: duration.optional(),
    online,
    payment_method: paymentMethod.optional(),
  } satisfies Shape<Create.CreateOrderConfig>),
} satisfies Shape<Create.CreateOrderRequest>)
export type OrderRequest = z.infer<typeof createOrder>

export function interestFreeMonths({ config }: OrderRequest): number[] | null {
  const offer = config.payment_method?.installments?.interest_free
  if (!offer) return null
  const { type, values = [] } = offer
  if (type !== 'range') return values
  const [least = 0, most = 0] = values
  return Array.from({ length: most - least + 1 }, (_, index) => least + index)
}

export const cancelOrder = z.strictObject({})

const refundedPart = z.strictObject({
  id: z.string(),
  amount: amount.optional(),
} satisfies Shape<Refund.TransactionRefundRequest>)

export const refundOrder = z.strictObject({
  transactions: z.tuple([refundedPart]).optional(),
} satisfies Shape<Refund.RefundRequest>)

import {
  PayeePaymentMethodPreference,
  PaypalExperienceLandingPage,
  PaypalExperienceUserAction,
  PaypalWalletContextShippingPreference,
} from '@paypal/paypal-server-sdk'
import type * as Paypal from '@paypal/paypal-server-sdk'
import { z } from 'zod'
import { json, Refusal, type Answer } from '../common/answers'
import { email, parser, text, type Problem, type Shape } from '../common/validation'
import { newId, toCentavos } from '../common/values'
import type { Wire } from './wire'

const NAMES = {
  400: 'INVALID_REQUEST',
  404: 'RESOURCE_NOT_FOUND',
  422: 'UNPROCESSABLE_ENTITY',
  500: 'INTERNAL_SERVER_ERROR',
}

export function paypalError(status: keyof typeof NAMES, issue?: string, field?: string): Answer {
  const details: Wire<Paypal.ErrorDetails>[] | undefined = issue ? [{ issue, field }] : undefined
  const name = NAMES[status]
  return json({ name, message: `Fake error ${status}`, debug_id: newId(''), details }, status)
}

const ISSUES: Record<Problem['kind'], string> = {
  malformed: 'MALFORMED_REQUEST_JSON',
  unknown: 'INVALID_PARAMETER_SYNTAX',
  missing: 'MISSING_REQUIRED_PARAMETER',
  type: 'INVALID_PARAMETER_SYNTAX',
  length: 'INVALID_STRING_LENGTH',
  value: 'INVALID_PARAMETER_VALUE',
}

export const parse = parser(
  ({ kind, path }) => new Refusal(paypalError(400, ISSUES[kind], `/${path.join('/')}`)),
)

const money = z.strictObject({
  currency_code: z.string().length(3),
  value: text(32).regex(/^-?(\d+|\d*\.\d+)$/),
} satisfies Shape<Wire<Paypal.Money>>)

export function centavosOf({ value }: z.infer<typeof money>): number {
  if (/\.\d{3}/.test(value)) throw new Refusal(paypalError(422, 'DECIMAL_PRECISION'))
  if (Number(value) <= 0) throw new Refusal(paypalError(422, 'CANNOT_BE_ZERO_OR_NEGATIVE'))
  return toCentavos(value)
}

// Optional at PayPal, but a fake can't name the order or send the buyer back without `invoice_id`
// and the two addresses.
const purchaseUnit = z.strictObject({
  amount: money,
  description: text(3000).optional(),
  custom_id: text(127).optional(),
  invoice_id: text(127),
} satisfies Shape<Wire<Paypal.PurchaseUnitRequest>>)

const experience = z.strictObject({
  brand_name: text(127).optional(),
  locale: z
    .string()
    .regex(/^[a-z]{2}(-[A-Z]{2})?$/)
    .optional(),
  landing_page: z.enum(PaypalExperienceLandingPage).optional(),
  user_action: z.enum(PaypalExperienceUserAction).optional(),
  shipping_preference: z.enum(PaypalWalletContextShippingPreference).optional(),
  payment_method_preference: z.enum(PayeePaymentMethodPreference).optional(),
  return_url: z.url(),
  cancel_url: z.url(),
} satisfies Shape<Wire<Paypal.PaypalWalletExperienceContext>>)

export const createOrder = z.strictObject({
  intent: z.literal('CAPTURE'),
  purchase_units: z.tuple([purchaseUnit]),
  payment_source: z.strictObject({
    paypal: z.strictObject({
      email_address: email.max(254).optional(),
      experience_context: experience,
    } satisfies Shape<Wire<Paypal.PaypalWallet>>),
  } satisfies Shape<Wire<Paypal.PaymentSource>>),
} satisfies Shape<Wire<Paypal.OrderRequest>>)

export const captureOrder = z.strictObject({})

export const createRefund = z.strictObject({
  amount: money.optional(),
  invoice_id: text(127).optional(),
  note_to_payer: text(255).optional(),
} satisfies Shape<Wire<Paypal.RefundRequest>>)

export const listDisputes = z.strictObject({
  disputed_transaction_id: text(255).optional(),
  page_size: z.coerce.number().int().min(1).max(50).default(10),
})

export const webhookId = text(50).regex(/^[a-zA-Z0-9]+$/)

export const verifySignature = z.strictObject({
  auth_algo: text(100).regex(/^[a-zA-Z0-9]+$/),
  cert_url: z.url().max(500),
  transmission_id: text(50),
  transmission_sig: text(500),
  transmission_time: z.iso.datetime({ offset: true }),
  webhook_id: webhookId,
  webhook_event: z.looseObject({}),
})

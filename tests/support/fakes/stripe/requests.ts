import type Stripe from 'stripe'
import { z } from 'zod'
import { json, Refusal, type Answer } from '../common/answers'
import { email, parser, text, type Shape } from '../common/validation'
import type { Listed } from './objects'

type Code = Listed<Stripe.PaymentIntent.LastPaymentError.Code>
type ErrorType = Listed<Stripe.PaymentIntent.LastPaymentError.Type>

export function stripeError(
  status: number,
  message: string,
  details: { type?: ErrorType; code?: Code; param?: string } = {},
): Answer {
  const type: ErrorType = status >= 500 ? 'api_error' : 'invalid_request_error'
  return json({ error: { type, message, ...details } }, status)
}

const CODES: Record<string, Code> = { unknown: 'parameter_unknown', missing: 'parameter_missing' }

const parse = parser(({ kind, path }) => {
  const param = path.map((part, index) => (index > 0 ? `[${part}]` : part)).join('')
  return new Refusal(
    stripeError(400, `Bad parameter (${kind}): ${param}`, { code: CODES[kind], param }),
  )
})

/** Stripe's forms nest with brackets: `a[0][b]=c`. */
function nest(form: URLSearchParams): unknown {
  type Node = Record<string, unknown>
  const root: Node = Object.create(null)
  for (const [name, value] of form) {
    const parts = name.replaceAll(']', '').split('[')
    let node = root
    for (const part of parts.slice(0, -1)) node = (node[part] ??= Object.create(null)) as Node
    node[parts.at(-1) || String(Object.keys(node).length)] = value
  }
  return root
}

export function readForm<Value>(schema: z.ZodType<Value>, form: string | URLSearchParams): Value {
  return parse(schema, nest(new URLSearchParams(form)))
}

const whole = (least: number, most: number) =>
  z.string().regex(/^\d+$/).transform(Number).pipe(z.number().min(least).max(most))
const flag = z.enum(['true', 'false']).transform((value) => value === 'true')
const list = <Item>(item: z.ZodType<Item>) =>
  z.record(z.string().regex(/^\d+$/), item).transform((items) => Object.values(items))
const amount = whole(1, 999_999_99)
const limit = whole(1, 100).default(10)

type Create = Stripe.Checkout.SessionCreateParams
type LineItem = Stripe.Checkout.SessionCreateParams.LineItem
type PriceData = Stripe.Checkout.SessionCreateParams.LineItem.PriceData
type MethodOptions = Stripe.Checkout.SessionCreateParams.PaymentMethodOptions
type CardOptions = Stripe.Checkout.SessionCreateParams.PaymentMethodOptions.Card

const LOCALES = ['auto', 'en', 'es', 'es-419'] as const satisfies Listed<Create['locale']>[]

const lineItem = z.strictObject({
  quantity: whole(1, 999_999),
  price_data: z.strictObject({
    currency: z.string().regex(/^[a-z]{3}$/),
    unit_amount: amount,
    product_data: z.strictObject({ name: text(5000) } satisfies Shape<PriceData['product_data']>),
  } satisfies Shape<PriceData>),
} satisfies Shape<LineItem>)

const installments = z.strictObject({ enabled: flag } satisfies Shape<CardOptions['installments']>)
const methodOptions = z.strictObject({
  card: z.strictObject({ installments } satisfies Shape<CardOptions>).optional(),
  oxxo: z
    .strictObject({ expires_after_days: whole(1, 7) } satisfies Shape<MethodOptions['oxxo']>)
    .optional(),
} satisfies Shape<MethodOptions>)

export const createSession = z.strictObject({
  mode: z.literal('payment'),
  allowed_payment_method_types: list(z.enum(['card', 'oxxo'])),
  payment_method_options: methodOptions.optional(),
  line_items: list(lineItem),
  adaptive_pricing: z
    .strictObject({ enabled: flag } satisfies Shape<Create['adaptive_pricing']>)
    .optional(),
  client_reference_id: text(200),
  payment_intent_data: z
    .strictObject({ description: text(1000) } satisfies Shape<Create['payment_intent_data']>)
    .optional(),
  customer_email: email.optional(),
  locale: z.enum(LOCALES).optional(),
  success_url: z.url(),
  cancel_url: z.url(),
} satisfies Shape<Create>)

export const retrieveSession = z.strictObject({
  expand: list(z.enum(['payment_intent', 'payment_intent.latest_charge'])).optional(),
} satisfies Shape<Stripe.Checkout.SessionRetrieveParams>)

export const listSessions = z.strictObject({
  limit,
} satisfies Shape<Stripe.Checkout.SessionListParams>)

export const listByIntent = z.strictObject({
  payment_intent: z.string(),
  limit,
} satisfies Shape<Stripe.RefundListParams> & Shape<Stripe.DisputeListParams>)

export const createRefund = z.strictObject({
  payment_intent: z.string(),
  amount: amount.optional(),
  metadata: z.record(text(40), text(500)).optional(),
} satisfies Shape<Stripe.RefundCreateParams>)

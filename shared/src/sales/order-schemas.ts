import { z } from 'zod'
import { LOCALES } from '../i18n/locales'
import { typedAddressSchema, typedPostalCodeSchema } from '../people/address-schema'
import { MAX_CART_LINES, MAX_LINE_QUANTITY } from '../people/cart-limits'
import { emailSchema, phoneSchema } from '../people/contact-schemas'
import {
  invalid,
  optionalIdentifier,
  optionalText,
  requiredIdentifier,
  requiredText,
} from '../platform/field-schemas'
import { needsAddress } from './delivery'
import { typedInvoiceSchema } from './invoice-schema'
import { PAYMENT_METHODS } from './payment-methods'
import { readVisit } from './read-visit'

export const lineSchema = z.object({
  variantId: requiredText(64),
  quantity: z.int(invalid('quantity')).min(1).max(MAX_LINE_QUANTITY),
})
export type CartLine = z.infer<typeof lineSchema>

export const deliverySchema = z.string(invalid('choice')).min(1).max(64)

/** The body of `POST /api/shop/quote`. Without a delivery, its totals have no shipping. */
export const quoteRequestSchema = z.object({
  lines: z.array(lineSchema, invalid('lines')).min(1).max(MAX_CART_LINES),
  delivery: deliverySchema.optional(),
  discountCode: optionalIdentifier(64),
  /** The ids of automatic promotions to leave out, as a refusal named them. */
  without: z.array(requiredText(64), invalid('invalid')).max(100).optional(),
  /** The token of an earlier order of this buyer, which rules out what she can't have again. */
  lastOrder: optionalIdentifier(64),
  postalCode: z
    .preprocess((code) => (code === '' ? null : code), typedPostalCodeSchema.nullish())
    .optional(),
})
export type QuoteRequest = z.infer<typeof quoteRequestSchema>

export const buyerSchema = z.object({
  name: requiredText(120),
  email: emailSchema,
  phone: phoneSchema,
})

export const giftCodeSchema = requiredIdentifier(64)

type Paying = { expectedTotal: number; giftCard?: { amount: number } | null }

export function leftToPay({ expectedTotal, giftCard }: Paying): number {
  return expectedTotal - (giftCard?.amount ?? 0)
}

/** The body of `POST /api/shop/orders`, sent with an `Idempotency-Key` header. */
export const orderRequestSchema = quoteRequestSchema
  // Its address says where it goes.
  .omit({ postalCode: true })
  .extend({
    delivery: deliverySchema,
    customer: buyerSchema,
    address: typedAddressSchema.nullish(),
    payment: z.enum(PAYMENT_METHODS, invalid('choice')).nullish(),
    expectedTotal: z.int(invalid('amount')).min(0),
    locale: z.enum(LOCALES, invalid('choice')).default('es'),
    note: optionalText(1000),
    invoice: typedInvoiceSchema.nullish(),
    /** What a signed-in buyer wants kept in their account. */
    saveDetails: z
      .object(
        { address: z.boolean(invalid('choice')), phone: z.boolean(invalid('choice')) },
        invalid('invalid'),
      )
      .partial()
      .nullish(),
    /** She asks for the newsletter, which she must still confirm. */
    newsletter: z.boolean(invalid('choice')).optional(),
    visit: z.unknown().transform(readVisit).optional(),
    /** The card pays exactly `amount`, or the order is refused. */
    giftCard: z
      .object({ code: giftCodeSchema, amount: z.int(invalid('amount')).min(1) }, invalid('invalid'))
      .nullish(),
  })
  .refine((order) => order.payment || leftToPay(order) <= 0, {
    path: ['payment'],
    ...invalid('choice'),
  })
  .refine((order) => order.address || !needsAddress(order.delivery), {
    path: ['address'],
    ...invalid('required'),
  })
export type OrderRequest = z.infer<typeof orderRequestSchema>

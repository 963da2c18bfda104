import { typedAddressSchema } from '@vitrina/shared/people/address-schema'
import { MAX_WISHES } from '@vitrina/shared/people/basket'
import { MAX_CART_LINES, MAX_LINE_QUANTITY } from '@vitrina/shared/people/cart-limits'
import { emailSchema, phoneSchema } from '@vitrina/shared/people/contact-schemas'
import { isAcceptablePassword } from '@vitrina/shared/people/password'
import { PHONE_CHANNELS } from '@vitrina/shared/people/sign-in'
import {
  invalid,
  optionalIdentifier,
  requiredIdentifier,
  requiredText,
} from '@vitrina/shared/platform/field-schemas'
import { z } from 'zod'

const token = requiredText(200)
const name = requiredText(120)
const newPassword = z.string(invalid('password')).refine(isAcceptablePassword, invalid('password'))
/** Left out by someone who has none. */
const currentPassword = z.string(invalid('required')).default('')

export const emailRequestSchema = z.object({ email: emailSchema })
export const verifySchema = z.object({ token, name, password: newPassword })
export const resetSchema = z.object({ token, password: newPassword })
export const firstPasswordSchema = z.object({ currentPassword, password: newPassword })
export const changePasswordSchema = firstPasswordSchema.extend({
  currentPassword: z.string(invalid('required')).regex(/\S/),
})
export const confirmationSchema = z.object({ currentPassword })

const code = requiredIdentifier(40).overwrite((typed) => typed.replace(/[\s-]/g, ''))
const channel = z.enum(PHONE_CHANNELS, invalid('choice'))

export const codeRequestSchema = z.discriminatedUnion(
  'channel',
  [
    z.object({ channel: z.literal('email'), email: emailSchema }),
    z.object({ channel, phone: phoneSchema }),
  ],
  invalid('choice'),
)
export type CodeRequest = z.infer<typeof codeRequestSchema>

export const proofSchema = z.object({ challenge: token, code })
export type Proof = z.infer<typeof proofSchema>

export const secondStepCodeSchema = z.object({ challenge: token, channel })

export const newPhoneSchema = z.object({ currentPassword, channel, phone: phoneSchema })
export type NewPhone = z.infer<typeof newPhoneSchema>

/** The pages that offer a provider. Anyone can write `from`, so no other address is returned to. */
const OFFERS_PROVIDERS = /^(\/(es|en))?\/(account|admin\/(login|security))\/?(\?[^#\s]*)?$/

export const departureSchema = z.object({
  from: requiredText(2000).regex(OFFERS_PROVIDERS).default('/account'),
  asksWho: z.boolean().default(false),
  currentPassword,
})

export const profileSchema = z.object({
  name,
  phone: optionalIdentifier(40)
    .transform((text) => text || null)
    .pipe(phoneSchema.nullable()),
})
export type Profile = z.infer<typeof profileSchema>

export const addressChangeSchema = z.object({
  address: typedAddressSchema,
  isDefault: z.boolean().default(false),
})
export type AddressChange = z.infer<typeof addressChangeSchema>

const lineSchema = z.object({
  variantId: requiredText(64),
  quantity: z.int().min(1).max(MAX_LINE_QUANTITY),
  productId: z.int(),
  name: z.string().transform((text) => text.slice(0, 300)),
  price: z.int(),
})

const basketSchema = z.object({
  cart: z.array(lineSchema).max(MAX_CART_LINES),
  wishlist: z.array(z.int()).transform((ids) => ids.slice(0, MAX_WISHES)),
})

/** The body of `POST /api/shop/account/basket`. */
export const basketChangeSchema = z.object({
  /** Whose basket the browser holds, which need not be whoever its cookie names by now. */
  accountId: requiredText(64),
  /** As last agreed with the shop. Null until this sign-in's merge has been answered. */
  before: basketSchema.nullable(),
  after: basketSchema,
})
export type BasketChange = z.infer<typeof basketChangeSchema>

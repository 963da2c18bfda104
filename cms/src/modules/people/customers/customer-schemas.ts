import { emailSchema, phoneSchema } from '@vitrina/shared/people/contact-schemas'
import { ADDRESS_PARTS, MAX_PART_LENGTH } from '@vitrina/shared/people/customer-address'
import {
  invalid,
  optionalIdentifier,
  optionalText,
  requiredText,
} from '@vitrina/shared/platform/field-schemas'
import { z } from 'zod'

export const customerIdSchema = z.string(invalid('choice')).regex(/^[\da-f]{24}$/)

/** A field left blank is as good as none. */
function blankOr(schema: z.ZodType<string, string>): z.ZodType<string | null> {
  return optionalIdentifier(254)
    .transform((text) => text || null)
    .pipe(schema.nullable())
}

export const MAX_NAME_LENGTH = 120
export const MAX_NOTES_LENGTH = 5000

const name = requiredText(MAX_NAME_LENGTH)
const phone = blankOr(phoneSchema)

export const newCustomerSchema = z.object({ name, phone, email: blankOr(emailSchema) })

/** The body of `PUT /api/staff/customers/{id}`. The email says whose orders these are, and stays. */
export const customerChangesSchema = z.object({
  name,
  phone,
  notes: optionalText(MAX_NOTES_LENGTH),
})

/** The body of `PATCH`, with only what changes. `seenNotes` are those that `notes` were written over. */
export const customerEditsSchema = z.object({
  name: name.optional(),
  phone: phone.optional(),
  notes: optionalText(MAX_NOTES_LENGTH),
  seenNotes: z.string(invalid('invalid')).optional(),
})

/** Only the parts that change. Null or a blank clears one. */
export const addressChangesSchema = z.object(
  Object.fromEntries(ADDRESS_PARTS.map((part) => [part, optionalText(MAX_PART_LENGTH)])),
)

export const consentSchema = z.object({ accepts: z.boolean(invalid('choice')) })

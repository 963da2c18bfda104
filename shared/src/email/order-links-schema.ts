import { z } from 'zod'
import { LOCALES } from '../i18n/locales'
import { emailSchema } from '../people/contact-schemas'
import { invalid } from '../refusals/field-schemas'

/** The body of `POST /api/shop/order-links`. Without a number, it asks for the latest orders. */
export const orderLinksSchema = z.object({
  email: emailSchema,
  number: z.int(invalid('invalid')).nullish(),
  locale: z.enum(LOCALES, invalid('choice')),
})
export type OrderLinksRequest = z.infer<typeof orderLinksSchema>

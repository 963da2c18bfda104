import { z } from 'zod'
import { requiredText } from '../platform/field-schemas'
import { emailSchema } from './contact-schemas'

/** `POST /api/shop/messages`. */
export const contactSchema = z.object({
  name: requiredText(120),
  email: emailSchema,
  subject: requiredText(150),
  message: requiredText(5000),
  /** A trap: people never see this field, and robots fill in every one. */
  fax: z.string().optional(),
})
export type ContactMessage = z.output<typeof contactSchema>

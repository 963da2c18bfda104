import { z } from 'zod'
import { emailSchema } from './contact-schemas'

/** What `vitrina user` asks of the CMS. Without an email, it only lists the team. */
export const userRequestSchema = z.object({
  email: emailSchema.optional(),
  password: z.boolean().optional(),
  twoFactorOff: z.boolean().optional(),
  owner: z.boolean().optional(),
})
export type UserRequest = z.infer<typeof userRequestSchema>

export const userResultSchema = z.object({
  isNew: z.boolean().optional(),
  /** The password, only when it was generated. */
  generated: z.string().optional(),
  members: z.array(z.object({ email: z.string(), role: z.string(), hasTwoFactor: z.boolean() })),
})
export type UserResult = z.infer<typeof userResultSchema>

import { z } from 'zod'
import { MAX_AMOUNT } from '../money/pesos'
import { emailSchema, phoneSchema } from '../people/contact-schemas'
import { invalid, requiredText } from '../refusals/field-schemas'
import { isClabe, normalizeClabe } from './clabe'
import { offersDelivery } from './offers-delivery'
import {
  CURRENCIES,
  MAX_BACKUPS_KEPT,
  MAX_HOLD_HOURS,
  NOTICES,
  timeZones,
  type PaymentGroup,
} from './settings-terms'

const text = (maxLength: number): z.ZodString =>
  z.string().trim().max(maxLength, invalid('tooLong'))

const inBothLanguages = (maxLength: number): z.ZodObject<{ es: z.ZodString; en: z.ZodString }> =>
  z.object({ es: text(maxLength), en: text(maxLength) })

const blankOr = (schema: z.ZodType<string, string>): z.ZodType<string | null, string | null> =>
  z
    .string()
    .trim()
    .nullable()
    .transform((typed) => typed || null)
    .pipe(schema.nullable())

const holdHours = (group: PaymentGroup): z.ZodInt =>
  z.int('settings.problem.hours').min(1).max(MAX_HOLD_HOURS[group])

const amount = z.int(invalid('amount')).min(0).max(MAX_AMOUNT)
const enabled = z.boolean()
const estimate = inBothLanguages(200)
const clabe = z.string().transform(normalizeClabe).refine(isClabe, invalid('clabe'))

const general = z.object({
  name: requiredText(120),
  description: inBothLanguages(2000),
  email: blankOr(emailSchema),
  phone: blankOr(phoneSchema),
  whatsapp: blankOr(phoneSchema),
  address: text(500),
  hours: inBothLanguages(500),
  currency: z.enum(CURRENCIES, invalid('choice')),
  taxRate: z.number('settings.problem.taxRate').min(0).max(100),
  timeZone: z.string().refine((zone) => timeZones().includes(zone), 'validation.timeZone'),
  demo: z.boolean(),
})

const shipping = z
  .object({
    pickup: z.object({ enabled, estimate }),
    standard: z.object({ enabled, estimate, price: amount }),
    express: z.object({ enabled, estimate, price: amount }),
    freeAbove: amount.nullable(),
  })
  .refine(offersDelivery, { path: ['standard', 'enabled'], error: 'settings.problem.delivery' })

const payment = z.object({
  transfer: z.object({
    enabled,
    holdHours: holdHours('transfer'),
    bank: text(120),
    holder: text(120),
    clabe: blankOr(clabe),
  }),
  inStore: z.object({ enabled, holdHours: holdHours('inStore') }),
  whatsapp: z.object({ enabled, holdHours: holdHours('whatsapp') }),
  card: z.object({ enabled, holdHours: holdHours('card'), applePay: enabled, googlePay: enabled }),
  oxxo: z.object({ enabled, holdHours: holdHours('oxxo') }),
  paypal: z.object({ enabled, holdHours: holdHours('paypal') }),
})

const notifications = z.record(z.enum(NOTICES), enabled)

const backups = z.object({
  daily: enabled,
  keep: z.int('settings.problem.keep').min(1).max(MAX_BACKUPS_KEPT),
})

/** `PATCH /api/staff/settings`: any of the sections, each one whole. */
export const settingsChangesSchema = z
  .object({ general, shipping, payment, notifications, backups })
  .partial()
export type SettingsChanges = z.output<typeof settingsChangesSchema>

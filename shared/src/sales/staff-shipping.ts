import { z } from 'zod'
import { MAX_NAME_LENGTH } from '../catalog/catalog-terms'
import { inEachLocale, type Locale, type Localized } from '../i18n/locales'
import { STATE_CODES } from '../people/states'
import { invalid, optionalText, requiredText } from '../platform/field-schemas'
import { MAX_AMOUNT } from '../platform/pesos'
import { MAX_ESTIMATE_LENGTH, MAX_GRAMS, MAX_RATES, type ShippingTerms } from './shipping-rates'

/**
 * `suggested`: a new shop's, which shoppers aren't shown. `unconfirmed`: on offer, at the price of
 * the demo or of an earlier release. The owner's first save makes either `confirmed`.
 */
export const STANDINGS = ['suggested', 'unconfirmed', 'confirmed'] as const

export interface ShippingMethod extends ShippingTerms {
  id: string
  /** A text that one language lacks is empty in it. */
  name: Record<Locale, string>
  estimate: Record<Locale, string>
  enabled: boolean
  standing: (typeof STANDINGS)[number]
}

export function isOffered({ enabled, standing }: ShippingMethod): boolean {
  return enabled && standing !== 'suggested'
}

/** `GET /api/staff/shipping-methods/{id}`, and the answer to a `POST` or a `PATCH`. */
export interface StaffShippingMethod extends ShippingMethod {
  /** Differs once anything in its form does. */
  version: string
}

const amount = z.int(invalid('amount')).min(0).max(MAX_AMOUNT)
const grams = z.int('shipping.problem.weight').min(1).max(MAX_GRAMS).nullish()
const inBoth = (max: number): z.ZodOptional<z.ZodType<Localized>> =>
  z.object(inEachLocale(() => optionalText(max))).optional()

const rateSchema = z.object({
  states: z.array(z.enum(STATE_CODES, invalid('choice'))).nullish(),
  postalCodes: z.string(invalid('invalid')).nullish(),
  upToGrams: grams,
  price: amount,
})

/** The body of a `POST` or a `PATCH`. What is left out stays as it is, and the method is confirmed. */
export const methodChangesSchema = z.object({
  /** An old one is refused as `edited_meanwhile`. */
  version: requiredText(100).optional(),
  name: inBoth(MAX_NAME_LENGTH),
  estimate: inBoth(MAX_ESTIMATE_LENGTH),
  enabled: z.boolean(invalid('choice')).optional(),
  rates: z.array(rateSchema, 'shipping.problem.rates').min(1).max(MAX_RATES).optional(),
  freeAbove: amount.nullish(),
  freeUpToGrams: grams,
})
export type MethodChanges = z.infer<typeof methodChangesSchema>

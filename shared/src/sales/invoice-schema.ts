import { z } from 'zod'
import { postalCodeSchema, typedPostalCodeSchema } from '../people/address-schema'
import { identifier, invalid, requiredText } from '../platform/field-schemas'
import {
  INVOICE_USES,
  isRegimeOf,
  TAX_REGIMES,
  taxpayerOf,
  usesFor,
  type InvoiceUse,
  type TaxRegime,
} from './invoice-terms'

const RFC = /^[A-Z&Ñ]{3,4}\d{2}(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])[A-Z\d]{2}[\dA]$/

/**
 * What the accountant needs to issue a CFDI. The shop doesn't issue it. Stored requests are read
 * with this, so a new rule belongs in `typedInvoiceSchema`.
 */
export const invoiceSchema = z.object({
  rfc: identifier(invalid('rfc'))
    .overwrite((typed) => typed.replace(/[\s-]/g, '').toUpperCase())
    .regex(RFC),
  name: requiredText(300),
  postalCode: postalCodeSchema,
  regime: z.enum(Object.keys(TAX_REGIMES) as TaxRegime[], invalid('choice')),
  use: z.enum(Object.keys(INVOICE_USES) as InvoiceUse[], invalid('choice')),
})
export type Invoice = z.infer<typeof invoiceSchema>

/** Payload stores an empty group for an order that has no request. */
export function invoiceOf({ invoice }: { invoice?: unknown }): Invoice | undefined {
  return invoiceSchema.safeParse(invoice).data
}

function checkRegime({ rfc, regime }: Invoice, context: z.RefinementCtx): void {
  const taxpayer = taxpayerOf(rfc)
  if (!RFC.test(rfc) || isRegimeOf(taxpayer, regime)) return
  const { error } = invalid(taxpayer === 'person' ? 'regimeOfCompanies' : 'regimeOfPersons')
  context.addIssue({ code: 'custom', path: ['regime'], message: error })
}

/** Refuses what SAT would. */
export const typedInvoiceSchema = invoiceSchema
  .extend({
    name: invoiceSchema.shape.name.refine((name) => !name.includes('|'), invalid('invoiceName')),
    postalCode: typedPostalCodeSchema,
  })
  .superRefine(checkRegime)
  .refine(({ regime, use }) => usesFor(regime).includes(use), {
    path: ['use'],
    ...invalid('invoiceUse'),
  })

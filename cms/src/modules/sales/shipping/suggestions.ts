import { bothTexts } from '@vitrina/shared/i18n/translate'
import { needsAddress, type BuiltInMethod } from '@vitrina/shared/sales/delivery'
import type { ShippingMethod } from '@vitrina/shared/sales/staff-shipping'
import type { GlobalAfterChangeHook } from 'payload'
import { findMethods } from '../store/shipping-methods'

export const IN_PESOS = { standard: 99_00, express: 189_00, freeAbove: 1_500_00 }
export const IN_DOLLARS = { standard: 5_99, express: 12_99, freeAbove: 75_00 }

/** Above it, carriers ask for freight. */
const HEAVIEST_PARCEL = 70_000

const ESTIMATES = {
  pickup: { es: 'En nuestro horario de atención', en: 'During opening hours' },
  standard: { es: 'De 3 a 5 días hábiles', en: '3-5 business days' },
  express: { es: 'De 1 a 2 días hábiles', en: '1-2 business days' },
}

/** What a new shop starts with. Pickup has no price to confirm. */
export function suggestion(
  key: BuiltInMethod,
  currency: string,
): Omit<ShippingMethod, 'id'> & { key: BuiltInMethod } {
  const prices = currency === 'MXN' ? IN_PESOS : IN_DOLLARS
  return {
    ...{ key, enabled: true, name: bothTexts(`delivery.${key}`), estimate: ESTIMATES[key] },
    standing: needsAddress(key) ? 'suggested' : 'confirmed',
    rates: [key === 'pickup' ? { price: 0 } : { price: prices[key], upToGrams: HEAVIEST_PARCEL }],
    freeAbove: key === 'standard' ? prices.freeAbove : null,
  }
}

/** A new shop is in pesos until its owner says otherwise, and its suggestions follow. */
export const suggestInCurrency: GlobalAfterChangeHook = async ({ doc, previousDoc, req }) => {
  if (!doc.currency || doc.currency === previousDoc.currency) return
  for (const { id, key, standing } of await findMethods(req)) {
    if (standing !== 'suggested' || (key !== 'standard' && key !== 'express')) continue
    const { rates, freeAbove } = suggestion(key, doc.currency)
    await req.payload.update({
      ...{ collection: 'shipping-methods', id, data: { rates, freeAbove } },
      // Not as the owner, whose save would confirm them.
      req: { transactionID: req.transactionID },
    })
  }
}

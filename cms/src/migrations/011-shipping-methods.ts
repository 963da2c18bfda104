import type { Localized } from '@vitrina/shared/i18n/locales'
import { BUILT_IN_METHODS, type BuiltInMethod } from '@vitrina/shared/sales/delivery'
import type { PayloadRequest } from 'payload'
import { IN_DOLLARS, IN_PESOS, suggestion } from '../modules/sales/shipping/suggestions'
import { insertBuiltIn } from '../modules/sales/store/shipping-methods'
import { findStoredSettings, unsetSettings } from '../modules/settings/store'

type FixedMethod = { enabled?: boolean; price?: number; estimate?: Localized }

interface FixedSettings {
  updatedAt?: Date
  currency?: string
  demo?: boolean
  shipping?: Partial<Record<BuiltInMethod, FixedMethod>> & { freeAbove?: number | null }
}

/** Pickup, standard and express become rows, on the same terms. A new shop gets suggestions. */
export async function makeShippingMethods(req: PayloadRequest): Promise<void> {
  const stored: FixedSettings | null = await findStoredSettings(req)
  const { currency = 'MXN', demo, shipping } = stored ?? {}
  const isNew = shipping?.standard?.price === undefined

  for (const key of BUILT_IN_METHODS) {
    const suggested = suggestion(key, currency)
    const { enabled = true, price = 0, estimate } = shipping?.[key] ?? {}
    const isExample =
      key !== 'pickup' && (price === IN_DOLLARS[key] || (demo && price === IN_PESOS[key]))
    const migrated = {
      ...{ enabled, estimate, rates: [{ price }] },
      freeAbove: key === 'standard' ? (shipping?.freeAbove ?? null) : null,
      standing: isExample ? ('unconfirmed' as const) : ('confirmed' as const),
    }
    await insertBuiltIn(req, isNew ? suggested : { ...suggested, ...migrated })
  }
  await unsetSettings(
    req,
    [...BUILT_IN_METHODS, 'freeAbove'].map((name) => `shipping.${name}`),
  )
}

import { LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import type { SettingsChanges } from '@vitrina/shared/settings/settings-schema'
import type { PayloadRequest } from 'payload'
import { inTransaction } from '../../lib/transaction'
import type { Setting } from '../../payload-types'

function inLanguage(
  { general, shipping, ...others }: SettingsChanges,
  locale: Locale,
): Partial<Setting> {
  return {
    ...others,
    ...(general && {
      ...general,
      description: general.description[locale],
      hours: general.hours[locale],
    }),
    ...(shipping && {
      shipping: {
        pickup: { ...shipping.pickup, estimate: shipping.pickup.estimate[locale] },
        standard: { ...shipping.standard, estimate: shipping.standard.estimate[locale] },
        express: { ...shipping.express, estimate: shipping.express.estimate[locale] },
        freeAbove: shipping.freeAbove,
      },
    }),
  }
}

/** Payload writes one language at a time. Without the fallback, neither gets the other's text. */
export function saveSettings(outer: PayloadRequest, changes: SettingsChanges): Promise<void> {
  return inTransaction(outer, async (req) => {
    for (const locale of LOCALES) {
      const data = inLanguage(changes, locale)
      await req.payload.updateGlobal({ slug: 'settings', data, locale, fallbackLocale: false, req })
    }
  })
}

import type { Locale } from '@vitrina/shared/i18n/locales'
import type { BankDetails } from '@vitrina/shared/sales/order-views'
import { SETTINGS } from '@vitrina/shared/settings/settings-table'
import type { PayloadRequest } from 'payload'
import type { Setting } from '../../payload-types'
import { languageOf } from '../../platform/http/language'
import { findStoredSettings } from './store'

/** What Payload last made of the stored settings, with their defaults and fallbacks. */
const lastRead = new Map<Locale, { source: string; settings: Setting }>()

/**
 * Always from the database. Only Payload's walk through the fields is spared while nothing changes,
 * so its virtual rows may be out of date.
 */
export async function readSettings(
  req: PayloadRequest,
  locale: Locale = languageOf(req),
): Promise<Setting> {
  const stored = await findStoredSettings(req)
  const source = JSON.stringify(stored)
  const last = lastRead.get(locale)
  if (last?.source === source) return structuredClone(last.settings)

  const settings = await req.payload.findGlobal({
    slug: 'settings',
    locale,
    depth: 0,
    req: { transactionID: req.transactionID },
  })
  // Unless they were saved between the two reads.
  if (settings.updatedAt === stored?.updatedAt?.toISOString())
    lastRead.set(locale, { source, settings: structuredClone(settings) })
  return settings
}

export function defaultWeightOf({ shipping }: Setting): number {
  return shipping.defaultWeight ?? SETTINGS.shipping.rows.defaultWeight.default
}

export function returnDaysOf({ shipping }: Setting): number {
  return shipping.returnDays ?? SETTINGS.shipping.rows.returnDays.default
}

export function layawayDaysOf({ payment }: Setting): number {
  return payment.layawayDays ?? SETTINGS.payment.rows.layawayDays.default
}

export function staffDiscountOf({ payment }: Setting): number {
  return payment.staffDiscount ?? SETTINGS.payment.rows.staffDiscount.default
}

/** A product's own `lowStock` comes first. */
export async function readLowStock(req: PayloadRequest): Promise<number> {
  return (await readSettings(req)).lowStock ?? SETTINGS.general.rows.lowStock.default
}

export function bankDetails({ payment }: Setting): BankDetails | null {
  const { bank, holder, clabe } = payment.transfer
  return clabe ? { bank: bank ?? '', holder: holder ?? '', clabe } : null
}

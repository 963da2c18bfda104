export const SETTINGS_SECTIONS = [
  'general',
  'shipping',
  'payment',
  'notifications',
  'backups',
] as const
export type SettingsSection = (typeof SETTINGS_SECTIONS)[number]

/** Amounts are stored in hundredths, so only currencies with cents fit. */
export const CURRENCIES = ['MXN', 'USD', 'CAD', 'EUR'] as const

export const NOTICES = [
  'newOrder',
  'paymentConfirmed',
  'orderShipped',
  'lowStock',
  'outOfStock',
] as const

export const MAX_BACKUPS_KEPT = 365

const MONTH_HOURS = 30 * 24

/** Stripe keeps a Checkout Session for a day at most, and a voucher for a week. */
export const MAX_HOLD_HOURS = {
  transfer: MONTH_HOURS,
  inStore: MONTH_HOURS,
  whatsapp: MONTH_HOURS,
  card: 24,
  oxxo: 7 * 24,
  paypal: MONTH_HOURS,
}
export type PaymentGroup = keyof typeof MAX_HOLD_HOURS

export function timeZones(): string[] {
  return [...new Set([...Intl.supportedValuesOf('timeZone'), 'UTC'])]
}

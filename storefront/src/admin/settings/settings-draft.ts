import { parsePesos, toPesos } from '@vitrina/shared/money/pesos'
import { displayPhone } from '@vitrina/shared/people/phone-links'
import type { SettingsSection } from '@vitrina/shared/settings/settings-terms'
import type { SettingsValues } from '@vitrina/shared/settings/staff-views'

/** In a form, whatever isn't a box is text. */
type Typed<Value> = Value extends boolean
  ? boolean
  : Value extends object
    ? { [Key in keyof Value]: Typed<Value[Key]> }
    : string

export type SettingsDraft = Typed<SettingsValues>

function withHours<Method extends { holdHours: unknown }, Hours>(
  method: Method,
  convert: (hours: Method['holdHours']) => Hours,
): Omit<Method, 'holdHours'> & { holdHours: Hours } {
  return { ...method, holdHours: convert(method.holdHours) }
}

export function toDraft({
  general,
  shipping,
  payment,
  notifications,
  backups,
}: SettingsValues): SettingsDraft {
  return {
    general: {
      ...general,
      email: general.email ?? '',
      phone: displayPhone(general.phone ?? ''),
      whatsapp: displayPhone(general.whatsapp ?? ''),
      taxRate: String(general.taxRate),
    },
    shipping: {
      pickup: shipping.pickup,
      standard: { ...shipping.standard, price: toPesos(shipping.standard.price) },
      express: { ...shipping.express, price: toPesos(shipping.express.price) },
      freeAbove: shipping.freeAbove === null ? '' : toPesos(shipping.freeAbove),
    },
    payment: {
      transfer: { ...withHours(payment.transfer, String), clabe: payment.transfer.clabe ?? '' },
      inStore: withHours(payment.inStore, String),
      whatsapp: withHours(payment.whatsapp, String),
      card: withHours(payment.card, String),
      oxxo: withHours(payment.oxxo, String),
      paypal: withHours(payment.paypal, String),
    },
    notifications,
    backups: { ...backups, keep: String(backups.keep) },
  }
}

// What can't be read goes as it was typed, and the server says what is wrong with it.
const amountOf = (typed: string): number | string => parsePesos(typed) ?? typed
const numberOf = (typed: string): number | string =>
  /^\d+(\.\d+)?$/.test(typed.trim()) ? Number(typed) : typed

export function toChanges({
  general,
  shipping,
  payment,
  notifications,
  backups,
}: SettingsDraft): Record<SettingsSection, object> {
  return {
    general: { ...general, taxRate: numberOf(general.taxRate) },
    shipping: {
      pickup: shipping.pickup,
      standard: { ...shipping.standard, price: amountOf(shipping.standard.price) },
      express: { ...shipping.express, price: amountOf(shipping.express.price) },
      freeAbove: shipping.freeAbove.trim() ? amountOf(shipping.freeAbove) : null,
    },
    payment: Object.fromEntries(
      Object.entries(payment).map(([group, method]) => [group, withHours(method, numberOf)]),
    ),
    notifications,
    backups: { ...backups, keep: numberOf(backups.keep) },
  }
}

import { excerpt, type Complain, type Place } from '@vitrina/shared/operations/problems'
import { emailSchema } from '@vitrina/shared/people/contact-schemas'
import { normalizePhone } from '@vitrina/shared/people/phone'
import { hasCountryCode } from '@vitrina/shared/people/phone-links'
import { startOfDay } from '@vitrina/shared/platform/shop-days'
import { slugify } from '@vitrina/shared/platform/slugify'
import {
  ordersOf,
  wallTimeOf,
  WITH_OFFSET,
  type Order,
} from '../../../platform/spreadsheets/read-date'

/** One that is not blank. */
export interface Cell extends Place {
  text: string
}

export function saysNothing(text: string): boolean {
  return /^(|n-?[ad]|null|none|ninguno|no-tiene|sin-(correo|telefono|datos?))$/.test(slugify(text))
}

/** Every value of a cell that lists several, or null if any of them is wrong. */
function readEach(text: string, read: (text: string) => string | null): string[] | null {
  const whole = read(text)
  if (whole) return [whole]
  const values = text
    .split(/[,;/\n]| [yo] /)
    .filter((part) => part.trim())
    .map(read)
  return values.length > 0 && values.every((value) => value !== null) ? values : null
}

export function readEmails(text: string): string[] | null {
  const bare = (each: string): string => each.replace(/^\s*mailto:|^[^<@]*<|>\s*$/gi, '')
  return readEach(text, (each) => emailSchema.safeParse(bare(each)).data ?? null)
}

/** The digits of what a spreadsheet took for an amount. One that it rounded stays as it is. */
export function asDigits(text: string): string {
  const [, decimals = '', exponent] = /^\d\.(\d+)e\+?(\d+)$/i.exec(text) ?? []
  if (decimals.length === Number(exponent)) return text.charAt(0) + decimals
  const isAmount = /^(\d+|\d{1,3}(,\d{3})+)(\.00?)?$/.test(text)
  return isAmount ? text.replace(/,|\.0+$/g, '') : text
}

export function readPhones(text: string): string[] | null {
  return readEach(text, normalizePhone)
}

/** The shop takes a bare number as Mexican, and many of the United States' would pass for one. */
export function namesCountry(text: string): boolean {
  return hasCountryCode(text) || /^521?\d{10}$/.test(text.replace(/\D/g, ''))
}

const YES = /^(si|s|yes|y|true|verdadero|1|(si-)?acept[ao]|accepts|subscribed|suscrit[oa])$/
const NO = /^(no|n|false|falso|0|no-acept[ao]|(un|not-)subscribed|no-suscrit[oa]|baja|ya-no)$/

/** Undefined for anything but a plain yes or no. */
export function asAnswer(text: string): boolean | undefined {
  // "¿sí?" and "-1" are not a yes.
  if (/[?¿]|^-/.test(text)) return undefined
  const word = slugify(text)
  return YES.test(word) || (NO.test(word) ? false : undefined)
}

/** A column's order of day and month, and a cell that leaves it in doubt if none settles it. */
export function findDateOrder(texts: string[]): { order: Order; doubt?: string } {
  const [order = 'dayFirst', other] = ordersOf(texts)
  const isInDoubt = (text: string): boolean =>
    other !== undefined && wallTimeOf(text, order)?.day !== wallTimeOf(text, other)?.day
  return { order, doubt: [...new Set(texts)].find(isInDoubt) }
}

export interface DateReading {
  order: Order
  timeZone: string
  warn: Complain
}

/** A date that names no zone is a day in the shop's. */
export function readDate(cell: Cell, { order, timeZone, warn }: DateReading): Date | null {
  if (saysNothing(cell.text)) return null
  const day = wallTimeOf(cell.text, order)?.day
  const date = WITH_OFFSET.test(cell.text) ? new Date(cell.text) : day && startOfDay(day, timeZone)
  if (date && date.getTime() > 0 && date.getTime() <= Date.now()) return date
  warn('unclearDate', cell, { value: excerpt(cell.text) })
  return null
}

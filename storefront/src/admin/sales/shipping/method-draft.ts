import { inEachLocale, type Locale } from '@vitrina/shared/i18n/locales'
import type { StateCode } from '@vitrina/shared/people/states'
import { parsePesos, toPesos } from '@vitrina/shared/platform/pesos'
import type { ShippingRate } from '@vitrina/shared/sales/shipping-rates'
import type { ShippingMethod } from '@vitrina/shared/sales/staff-shipping'
import { pick, type Sides } from '~/admin/catalog/product-form/merge-drafts'
import { changedParts } from '~/admin/catalog/product-form/product-draft'

/** Only a program or /cms makes a rate with `both`. */
export type Area = 'country' | 'states' | 'codes' | 'both'

export type RateDraft = {
  /** Tells the rows apart while they are moved. */
  row: number
  area: Area
  states: StateCode[]
  postalCodes: string
  upToKilos: string
  price: string
}

export type MethodDraft = Record<'name' | 'estimate', Record<Locale, string>> & {
  enabled: boolean
  rates: RateDraft[]
  freeAbove: string
  freeUpToKilos: string
}

export const hasStates = ({ area }: RateDraft): boolean => area === 'states' || area === 'both'
export const hasCodes = ({ area }: RateDraft): boolean => area === 'codes' || area === 'both'

/** "2.5" and "2,5 kg" as grams. "1,500" could be either, so it is null like anything unreadable. */
export function parseKilos(typed: string): number | null {
  const [, number] = /^(\d*(?:\.\d{1,3}|,\d{1,2})?)\s*(?:kgs?|kilos?)?$/i.exec(typed.trim()) ?? []
  return number ? Math.round(Number(number.replace(',', '.')) * 1000) : null
}

const toKilos = (grams: number | null | undefined): string => (grams ? String(grams / 1000) : '')

export function rateDraft(row: number, rate?: ShippingRate): RateDraft {
  const [states, postalCodes] = [rate?.states ?? [], rate?.postalCodes ?? '']
  const byCodes = states.length > 0 ? 'both' : 'codes'
  return {
    ...{ row, states, postalCodes },
    area: postalCodes ? byCodes : states.length > 0 ? 'states' : 'country',
    upToKilos: toKilos(rate?.upToGrams),
    price: rate ? toPesos(rate.price) : '',
  }
}

export function draftOf(saved: ShippingMethod | undefined): MethodDraft {
  return {
    name: inEachLocale((locale) => saved?.name[locale] ?? ''),
    estimate: inEachLocale((locale) => saved?.estimate[locale] ?? ''),
    enabled: saved?.enabled ?? true,
    rates: saved?.rates.map((rate, row) => rateDraft(row, rate)) ?? [rateDraft(0)],
    freeAbove: saved?.freeAbove == null ? '' : toPesos(saved.freeAbove),
    freeUpToKilos: toKilos(saved?.freeUpToGrams),
  }
}

/** As far as it can be read. */
export function readRate(rate: RateDraft): ShippingRate {
  return {
    states: hasStates(rate) ? rate.states : [],
    postalCodes: hasCodes(rate) ? rate.postalCodes : null,
    upToGrams: parseKilos(rate.upToKilos),
    price: parsePesos(rate.price) ?? 0,
  }
}

/** What can't be read goes as it was typed, and the server says what is wrong with it. */
function sent(typed: string, parse: (typed: string) => number | null): number | string | null {
  return typed.trim() ? (parse(typed) ?? typed) : null
}

function sentRates({ rates }: MethodDraft): object[] {
  return rates.map((rate) => ({
    ...readRate(rate),
    upToGrams: sent(rate.upToKilos, parseKilos),
    price: sent(rate.price, parsePesos),
  }))
}

/** The fields of the rates that are for some places but name none, which would mean everywhere. */
export function emptyAreas({ rates }: MethodDraft): string[] {
  return rates.flatMap((rate, index) => {
    const { states, postalCodes } = readRate(rate)
    const isEmpty = rate.area !== 'country' && !states?.length && !/\d/.test(postalCodes ?? '')
    return isEmpty ? `rates.${index}.${hasCodes(rate) ? 'postalCodes' : 'states'}` : []
  })
}

export function changesOf(draft: MethodDraft, before: MethodDraft): object {
  const ifChanged = changedParts(draft, before)
  const isNew = !before.name.es && !before.name.en
  return {
    name: inEachLocale((locale) => ifChanged(({ name }) => name[locale])),
    estimate: inEachLocale((locale) => ifChanged(({ estimate }) => estimate[locale])),
    enabled: ifChanged(({ enabled }) => enabled),
    rates: isNew ? sentRates(draft) : ifChanged(sentRates),
    freeAbove: ifChanged(({ freeAbove }) => sent(freeAbove, parsePesos)),
    freeUpToGrams: ifChanged(({ freeUpToKilos }) => sent(freeUpToKilos, parseKilos)),
  }
}

/** What this person changed stays as typed, and all else becomes what the other saved. */
export function mergeDrafts(sides: Sides<MethodDraft>): MethodDraft {
  return {
    name: inEachLocale((locale) => pick(sides, ({ name }) => name[locale])),
    estimate: inEachLocale((locale) => pick(sides, ({ estimate }) => estimate[locale])),
    enabled: pick(sides, ({ enabled }) => enabled),
    rates: pick(sides, ({ rates }) => rates),
    freeAbove: pick(sides, ({ freeAbove }) => freeAbove),
    freeUpToKilos: pick(sides, ({ freeUpToKilos }) => freeUpToKilos),
  }
}

import { stateOfPostalCode } from '../people/postal-codes'
import { STATE_CODES, type StateCode } from '../people/states'
import { sum } from '../platform/sum'
import { amountToFreeShipping, needsAddress, type DeliveryMethod } from './delivery'
import { listsPostalCode, readPostalRanges } from './postal-ranges'

export const MAX_RATES = 100
export const MAX_POSTAL_CODES_LENGTH = 10_000
export const MAX_ESTIMATE_LENGTH = 200
/** A hundred tonnes. */
export const MAX_GRAMS = 100_000_000

/** It covers its states and its postal codes or, with neither, the whole country. */
export interface ShippingRate {
  states?: StateCode[] | null
  postalCodes?: string | null
  /** A parcel of exactly this weight fits. */
  upToGrams?: number | null
  price: number
}

export interface ShippingTerms {
  key: DeliveryMethod
  /** The first that fits applies. */
  rates: ShippingRate[]
  freeAbove?: number | null
  /** A heavier parcel is never free. */
  freeUpToGrams?: number | null
}

export interface Parcel {
  grams: number
  isPickupOnly: boolean
  /** It alone says where the parcel goes, as it does to a carrier. */
  postalCode?: string | null
}

/** Where methods differ, the first of these is the one to tell. */
export const MISFITS = ['pickup-only', 'postal-code', 'weight', 'place'] as const

/** Why a method can't take a parcel. `postal-code` means that it might, given one. */
export type Misfit = (typeof MISFITS)[number]

/** What a method asks for one parcel. */
export interface Charge {
  price: number
  /** Null where the method has no threshold, or the parcel is too heavy for it. */
  freeAbove: number | null
  /** Whether a discount's free shipping applies, and if not, why. */
  codeProblem: 'delivery' | 'weight' | null
}

export const NO_CHARGE: Charge = { price: 0, freeAbove: null, codeProblem: 'delivery' }

export interface ParcelLine {
  quantity: number
  /** Of one unit. Other shops' files write 0 where there is none. */
  weight?: number | null
  pickupOnly?: boolean
}

export function parcelOf(
  lines: ParcelLine[],
  { defaultWeight, postalCode }: { defaultWeight: number } & Pick<Parcel, 'postalCode'>,
): Parcel {
  return {
    grams: sum(lines.map(({ weight, quantity }) => (weight || defaultWeight) * quantity)),
    isPickupOnly: lines.some(({ pickupOnly, quantity }) => pickupOnly && quantity > 0),
    postalCode,
  }
}

export function coversCountry({ states, postalCodes }: ShippingRate): boolean {
  return !states?.length && !postalCodes
}

function coversPlace(rate: ShippingRate, postalCode: Parcel['postalCode']): boolean {
  if (coversCountry(rate)) return true
  if (!postalCode) return false
  const state = stateOfPostalCode(postalCode)
  const isInStates = state !== undefined && Boolean(rate.states?.includes(state))
  return isInStates || listsPostalCode(rate.postalCodes ?? '', postalCode)
}

const isWithin = (limit: number | null | undefined, grams: number): boolean =>
  grams <= (limit ?? Infinity)

function chargeAt(method: ShippingTerms, price: number, grams: number): Charge {
  const mayBeFree = isWithin(method.freeUpToGrams, grams)
  return {
    price,
    freeAbove: mayBeFree ? (method.freeAbove ?? null) : null,
    codeProblem: method.key !== 'standard' ? 'delivery' : mayBeFree ? null : 'weight',
  }
}

/** The one rule for whether a method takes a parcel, and at which rate. */
export function chargeFor(method: ShippingTerms, parcel: Parcel): Charge | Misfit {
  const { grams, isPickupOnly, postalCode } = parcel
  if (!needsAddress(method.key)) return NO_CHARGE
  if (isPickupOnly) return 'pickup-only'

  const lightEnough = method.rates.filter(({ upToGrams }) => isWithin(upToGrams, grams))
  const rate = lightEnough.find((rate) => coversPlace(rate, postalCode))
  if (rate) return chargeAt(method, rate.price, grams)
  if (!postalCode) return lightEnough.length > 0 ? 'postal-code' : 'weight'
  return method.rates.some((rate) => coversPlace(rate, postalCode)) ? 'weight' : 'place'
}

export function isMisfit(fit: Charge | Misfit): fit is Misfit {
  return typeof fit === 'string'
}

/** The most that anyone in Mexico pays for this weight. Null if it doesn't reach every state. */
export function countrywideCharge(method: ShippingTerms, grams: number): Charge | null {
  const reached = new Set<StateCode>()
  let price = 0
  for (const rate of method.rates.filter(({ upToGrams }) => isWithin(upToGrams, grams))) {
    const before = reached.size
    for (const state of coversCountry(rate) ? STATE_CODES : (rate.states ?? [])) reached.add(state)
    if (reached.size > before || rate.postalCodes) price = Math.max(price, rate.price)
    if (reached.size === STATE_CODES.length) return chargeAt(method, price, grams)
  }
  return null
}

function coversArea(wide: ShippingRate, narrow: ShippingRate): boolean {
  if (coversCountry(wide) || coversCountry(narrow)) return coversCountry(wide)
  const { ranges: listed } = readPostalRanges(wide.postalCodes ?? '')
  const hasState = (state?: StateCode): boolean => Boolean(state && wide.states?.includes(state))
  return (
    (narrow.states ?? []).every(hasState) &&
    readPostalRanges(narrow.postalCodes ?? '').ranges.every(([first, last]) => {
      const state = stateOfPostalCode(first)
      if (hasState(state) && state === stateOfPostalCode(last)) return true
      return listed.some(([from, to]) => from <= first && last <= to)
    })
  )
}

/** Whether one earlier rate takes every parcel that this one would. */
export function isShadowed(rates: ShippingRate[], index: number): boolean {
  const rate = rates[index]
  return rates
    .slice(0, index)
    .some(
      (earlier) =>
        rate &&
        isWithin(earlier.upToGrams, rate.upToGrams ?? Infinity) &&
        coversArea(earlier, rate),
    )
}

/** `spent` is what the goods cost after any discount. */
export function shippingCost(charge: Charge, spent: number, isPromoted = false): number {
  const isEarned = charge.freeAbove !== null && amountToFreeShipping(spent, charge.freeAbove) === 0
  return isEarned || (isPromoted && !charge.codeProblem) ? 0 : charge.price
}

import { STATE_NAMES } from '../people/states'
import type { Words } from './describe-discount'
import { coversCountry, type ShippingRate, type ShippingTerms } from './shipping-rates'

const inKilos = (grams: number): number => grams / 1000

function describeArea(rate: ShippingRate, earlier: ShippingRate[], { t }: Words): string {
  if (coversCountry(rate))
    return t(earlier.every(coversCountry) ? 'shipping.area.country' : 'shipping.area.rest')
  const states = (rate.states ?? []).map((state) => STATE_NAMES[state])
  const codes = rate.postalCodes ? [t('shipping.area.codes', { codes: rate.postalCodes })] : []
  return [...states, ...codes].join(', ')
}

/** Each rate as the owner and the policy page read it: "Jalisco, Colima · up to 5 kg". */
export function describeRates(
  rates: ShippingRate[],
  words: Words,
): { terms: string; price: number }[] {
  return rates.map((rate, index) => {
    const { upToGrams, price } = rate
    const weight = upToGrams ? [words.t('shipping.upTo', { kg: inKilos(upToGrams) })] : []
    const area = describeArea(rate, rates.slice(0, index), words)
    return { terms: [area, ...weight].join(' · '), price }
  })
}

/** Null for a method that is always charged. */
export function describeThreshold(
  { freeAbove, freeUpToGrams }: Pick<ShippingTerms, 'freeAbove' | 'freeUpToGrams'>,
  { t, money }: Words,
): string | null {
  if (freeAbove == null) return null
  const amount = money(freeAbove)
  return freeUpToGrams
    ? t('shipping.free.upTo', { amount, kg: inKilos(freeUpToGrams) })
    : t('shipping.free', { amount })
}

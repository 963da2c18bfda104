import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  chargeFor,
  countrywideCharge,
  isMisfit,
  isShadowed,
  parcelOf,
  shippingCost,
} from './shipping-rates'

const zoned = {
  key: 'standard',
  rates: [
    { postalCodes: '01000-01999, 44100', upToGrams: 5000, price: 60 },
    { states: ['JAL'], upToGrams: 20_000, price: 80 },
    { upToGrams: 10_000, price: 150 },
  ],
  freeAbove: 1000,
  freeUpToGrams: 8000,
}
const local = { key: 'local', rates: [{ postalCodes: '44100', upToGrams: 5000, price: 60 }] }

function priceOf(method, parcel, spent = 1, hasFreeCode = false) {
  const fit = chargeFor(method, { grams: 1, isPickupOnly: false, ...parcel })
  return isMisfit(fit) ? fit : shippingCost(fit, spent, hasFreeCode)
}

it.each([
  ['44100', 5000, 60],
  ['44100', 5001, 80],
  ['01000', 5000, 60],
  ['01000', 5001, 150],
  ['45010', 20_000, 80],
  ['45010', 20_001, 'weight'],
  ['22000', 10_000, 150],
  ['22000', 180_000, 'weight'],
  [undefined, 1, 150],
  [undefined, 15_000, 'postal-code'],
  [undefined, 20_001, 'weight'],
])('the first rate that fits %s and %i g gives %s', (postalCode, grams, expected) => {
  expect(priceOf(zoned, { postalCode, grams })).toBe(expected)
})

it('tells a place that is not covered from a code that is not known yet', () => {
  expect(priceOf(local, { postalCode: '22000', grams: 9000 })).toBe('place')
  expect(priceOf(local, {})).toBe('postal-code')
})

it.each([
  [1000, 8000, false, 150],
  [1001, 8000, false, 0],
  [1001, 8001, false, 150],
  [1, 8000, true, 0],
  [1, 8001, true, 150],
])('spending %i on %i g, with a code: %s, costs %i', (spent, grams, hasCode, price) => {
  expect(priceOf(zoned, { grams }, spent, hasCode)).toBe(price)
})

it('a code for free shipping frees only the standard method', () => {
  expect(priceOf({ ...zoned, key: 'other' }, {}, 1, true)).toBe(150)
})

it('one item for pickup keeps the whole cart from being shipped', () => {
  const lines = [{ quantity: 1 }, { quantity: 1, pickupOnly: true }]
  const parcel = parcelOf(lines, { defaultWeight: 500, postalCode: '44100' })
  expect(priceOf(zoned, parcel)).toBe('pickup-only')
  expect(priceOf({ key: 'pickup', rates: [] }, parcel)).toBe(0)
})

it('a unit with no weight, or 0, weighs the default', () => {
  const lines = [{ quantity: 2, weight: 300 }, { quantity: 3 }, { quantity: 1, weight: 0 }]
  expect(parcelOf(lines, { defaultWeight: 500 }).grams).toBe(2600)
})

const CODES = ['01000', '02860', '22000', '44100', '45010', '97000']
const anyRate = fc.record(
  {
    states: fc.subarray(['CMX', 'JAL', 'BCN']),
    postalCodes: fc.constantFrom('44100', '01000-02999', '44000-45999, 97000'),
    upToGrams: fc.integer({ min: 1, max: 5 }),
    price: fc.nat(500),
  },
  { requiredKeys: ['price'] },
)
const anyRates = fc.array(anyRate, { minLength: 1, maxLength: 5 })
const anyPlace = [fc.constantFrom(...CODES), fc.integer({ min: 1, max: 6 })] as const

describe('the price for the whole country', () => {
  it('is the dearest zone’s, and none for a local method', () => {
    expect(countrywideCharge(zoned, 1000).price).toBe(150)
    expect([countrywideCharge(zoned, 10_001), countrywideCharge(local, 1)]).toEqual([null, null])
  })

  it('is never less than a buyer pays', () => {
    fc.assert(
      fc.property(anyRates, ...anyPlace, (rates, postalCode, grams) => {
        const method = { key: 'any', rates }
        const most = countrywideCharge(method, grams)
        fc.pre(most !== null)
        expect(priceOf(method, { postalCode, grams })).toBeLessThanOrEqual(most.price)
      }),
      { seed: 1 },
    )
  })
})

describe('a rate that can never apply', () => {
  it('is one that an earlier rate covers whole', () => {
    expect(zoned.rates.map((_, at) => isShadowed(zoned.rates, at))).toEqual([false, false, false])
    expect(isShadowed([{ price: 99 }, { states: ['JAL'], price: 60 }], 1)).toBe(true)
    expect(isShadowed([zoned.rates[1], local.rates[0]], 1)).toBe(true)
  })

  it('changes no price when it is taken out', () => {
    fc.assert(
      fc.property(anyRates, ...anyPlace, (rates, postalCode, grams) => {
        const kept = rates.filter((_, at) => !isShadowed(rates, at))
        const price = (some) => priceOf({ key: 'any', rates: some }, { postalCode, grams })
        expect(price(kept)).toBe(price(rates))
      }),
      { seed: 1, numRuns: 500 },
    )
  })
})

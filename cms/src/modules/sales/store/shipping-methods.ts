import { inEachLocale, type Localized } from '@vitrina/shared/i18n/locales'
import { BUILT_IN_IDS, type BuiltInMethod } from '@vitrina/shared/sales/delivery'
import type { ShippingRate } from '@vitrina/shared/sales/shipping-rates'
import type { ShippingMethod } from '@vitrina/shared/sales/staff-shipping'
import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'
import { newId, toId, type Stored, type Timestamps } from '../../../platform/database/ids'

interface StoredMethod extends Omit<ShippingMethod, 'id' | 'name' | 'estimate' | 'rates'> {
  name?: Localized
  estimate?: Localized
  rates: (ShippingRate & { id?: string })[]
}

const methods = (payload: Payload): Collection<StoredMethod & Timestamps> =>
  collection(payload, 'shipping-methods')

function toMethod(stored: Stored<StoredMethod>): ShippingMethod {
  const { key, standing, freeAbove = null, freeUpToGrams = null } = stored
  return {
    ...{ id: String(stored._id), key, standing, freeAbove, freeUpToGrams },
    name: inEachLocale((locale) => stored.name?.[locale] ?? ''),
    estimate: inEachLocale((locale) => stored.estimate?.[locale] ?? ''),
    enabled: Boolean(stored.enabled),
    rates: stored.rates.map(({ states, postalCodes, upToGrams = null, price }) => ({
      ...{ states: states ?? [], postalCodes: postalCodes || null, upToGrams, price },
    })),
  }
}

/** The built-in ones, then the others as they were added. */
export function findMethods(req: PayloadRequest): Promise<ShippingMethod[]> {
  return methods(req.payload)
    .find({}, { ...sessionOf(req), sort: { _id: 1 } })
    .map(toMethod)
    .toArray()
}

/** Without Payload's checks, which would refuse a text that an earlier release let in. */
export async function insertBuiltIn(
  req: PayloadRequest,
  method: StoredMethod & { key: BuiltInMethod },
): Promise<void> {
  const now = new Date()
  await methods(req.payload).insertOne(
    {
      ...method,
      ...{ _id: toId(BUILT_IN_IDS[method.key]), createdAt: now, updatedAt: now },
      rates: method.rates.map((rate) => ({ ...rate, id: String(newId()) })),
    },
    { ...sessionOf(req), ignoreUndefined: true },
  )
}

import type { FeedVariant } from '@vitrina/shared/audience/feed-views'
import type { VariantView } from '@vitrina/shared/catalog/catalog-views'
import { needsAddress } from '@vitrina/shared/sales/delivery'
import {
  countrywideCharge,
  parcelOf,
  shippingCost,
  type ShippingTerms,
} from '@vitrina/shared/sales/shipping-rates'
import { isOffered } from '@vitrina/shared/sales/staff-shipping'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../../platform/http/language'
import type { Listing } from '../../catalog/store/listing'
import { methodName } from '../../sales/names/delivery-name'
import { findMethods } from '../../sales/store/shipping-methods'
import { defaultWeightOf, readSettings } from '../../settings/read-settings'

interface FeedShipping {
  methods: (ShippingTerms & { service: string })[]
  defaultWeight: number
}

export async function readFeedShipping(req: PayloadRequest): Promise<FeedShipping> {
  const [settings, methods] = await Promise.all([readSettings(req), findMethods(req)])
  return {
    defaultWeight: defaultWeightOf(settings),
    methods: methods
      .filter((method) => isOffered(method) && needsAddress(method.key))
      .map((method) => ({ ...method, service: methodName(method, languageOf(req)) })),
  }
}

/** A feed has one price for all of Mexico, and must never promise less than checkout asks. */
export function feedVariants(
  variants: VariantView[],
  listing: Listing,
  { methods, defaultWeight }: FeedShipping,
): FeedVariant[] {
  return variants.map((variant, index) => {
    const weight = listing.variants[index]?.weight || null
    const { grams } = parcelOf([{ weight, quantity: 1 }], { defaultWeight })
    const shipping = (listing.pickupOnly ? [] : methods).flatMap((method) => {
      const charge = countrywideCharge(method, grams)
      return charge ? { service: method.service, price: shippingCost(charge, variant.price) } : []
    })
    return { ...variant, weight, shipping }
  })
}

import type { DeliveryTerms } from '@vitrina/shared/content/page-view'
import { textIn, type Locale } from '@vitrina/shared/i18n/locales'
import type { SiteView } from '@vitrina/shared/operations/site-view'
import { formatMoney } from '@vitrina/shared/platform/format-money'
import { needsAddress } from '@vitrina/shared/sales/delivery'
import { describeRates, describeThreshold } from '@vitrina/shared/sales/describe-rate'
import { countrywideCharge, coversCountry } from '@vitrina/shared/sales/shipping-rates'
import { isOffered, type ShippingMethod } from '@vitrina/shared/sales/staff-shipping'
import type { PayloadRequest } from 'payload'
import { languageOf, say } from '../../../platform/http/language'
import { readSettings } from '../../settings/read-settings'
import { methodName } from '../names/delivery-name'
import { findMethods } from '../store/shipping-methods'
import { builtInTerms } from './as-settings'

// What the shop says of its shipping before there is a cart.

type SiteShipping = Pick<SiteView, 'shipping' | 'deliveries' | 'shipsEverywhere' | 'freeShipping'>

/** The heaviest parcel that goes free to every state. */
function freeLimit(method: ShippingMethod): number | null {
  const limits = method.rates.map(({ upToGrams }) => upToGrams ?? Infinity)
  const carried = Math.max(...limits.filter((grams) => countrywideCharge(method, grams)))
  const limit = Math.min(carried, method.freeUpToGrams ?? Infinity)
  return Number.isFinite(limit) ? limit : null
}

function lowestThreshold(methods: ShippingMethod[], locale: Locale): SiteView['freeShipping'] {
  const thresholds = methods.flatMap((method) =>
    method.freeAbove == null
      ? []
      : {
          method: method.key,
          name: methodName(method, locale),
          above: method.freeAbove,
          upToGrams: freeLimit(method),
        },
  )
  return thresholds.toSorted((a, b) => a.above - b.above)[0] ?? null
}

export async function showSiteShipping(
  req: PayloadRequest,
  currency: string,
): Promise<SiteShipping> {
  const locale = languageOf(req)
  const methods = await findMethods(req)
  const offered = methods.filter(isOffered)
  const countrywide = offered.filter((each) => needsAddress(each.key) && countrywideCharge(each, 1))
  const seen = methods.filter(({ standing }) => standing !== 'suggested')
  return {
    shipping: {
      standard: builtInTerms(methods, 'standard', currency).price,
      express: builtInTerms(methods, 'express', currency).price,
      freeAbove: builtInTerms(seen, 'standard', currency).freeAbove,
    },
    deliveries: offered.map((method) => ({
      method: method.key,
      name: methodName(method, locale),
      estimate: textIn(locale, method.estimate),
    })),
    shipsEverywhere: countrywide.length > 0,
    freeShipping: lowestThreshold(countrywide, locale),
  }
}

export async function listDeliveryTerms(req: PayloadRequest): Promise<DeliveryTerms[]> {
  const locale = languageOf(req)
  const [{ currency }, methods] = await Promise.all([readSettings(req), findMethods(req)])
  const words: Parameters<typeof describeRates>[1] = {
    t: (id, values) => say(req, id, values),
    money: (centavos) => formatMoney(centavos, currency, locale),
  }

  function threshold(method: ShippingMethod): string | null {
    const { key, freeAbove, freeUpToGrams } = method
    return key === 'standard' && freeAbove != null && !freeUpToGrams
      ? say(req, 'content.freeStandard', { amount: words.money(freeAbove) })
      : describeThreshold(method, words)
  }

  return methods.filter(isOffered).map((method) => {
    const [first] = method.rates
    const isFlat = first && coversCountry(first) && !first.upToGrams
    return {
      name: methodName(method, locale),
      estimate: textIn(locale, method.estimate),
      rates: isFlat ? [{ terms: '', price: first.price }] : describeRates(method.rates, words),
      threshold: needsAddress(method.key) ? threshold(method) : null,
    }
  })
}

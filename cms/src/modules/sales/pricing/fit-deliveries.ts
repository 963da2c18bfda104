import { textIn, type Locale } from '@vitrina/shared/i18n/locales'
import { needsAddress, type DeliveryMethod } from '@vitrina/shared/sales/delivery'
import type { DeliveryOption, Quote } from '@vitrina/shared/sales/order-views'
import {
  chargeFor,
  isMisfit,
  MISFITS,
  type Charge,
  type Parcel,
} from '@vitrina/shared/sales/shipping-rates'
import { isOffered, type ShippingMethod } from '@vitrina/shared/sales/staff-shipping'
import { invalidField } from '../../../platform/http/refusal'
import { methodName } from '../names/delivery-name'

/**
 * Staff may use one that is switched off. A new shop's suggestion is shown to nobody, but a program
 * that names it gets it, as in the first release.
 */
export function chosenMethod(
  methods: ShippingMethod[],
  key: DeliveryMethod,
  { byStaff }: { byStaff: boolean },
): ShippingMethod {
  const method = methods.find((each) => each.key === key && (each.enabled || byStaff))
  if (!method) throw invalidField('delivery', 'field.delivery')
  return method
}

export function requireCharge(method: ShippingMethod, parcel: Parcel): Charge {
  const fit = chargeFor(method, parcel)
  if (isMisfit(fit)) throw invalidField('delivery', `misfit.${fit}`)
  return fit
}

type Prices = Pick<DeliveryOption, 'price' | 'orderablePrice'>

/** Each method on offer with its price for the parcel, or with why it can't take it. */
export function listDeliveries(
  methods: ShippingMethod[],
  parcel: Parcel,
  { locale, pricesOf }: { locale: Locale; pricesOf: (method: ShippingMethod) => Prices },
): Pick<Quote, 'deliveryOptions' | 'unfitDeliveries' | 'noShipping'> {
  const fits = methods.filter(isOffered).map((method) => ({
    named: { key: method.key, name: methodName(method, locale) },
    method,
    fit: chargeFor(method, parcel),
  }))
  const shipped = fits.filter(({ named }) => needsAddress(named.key)).map(({ fit }) => fit)
  return {
    noShipping: (shipped.every(isMisfit) && MISFITS.find((why) => shipped.includes(why))) || null,
    deliveryOptions: fits.flatMap(({ named, method, fit }) =>
      isMisfit(fit)
        ? []
        : {
            ...named,
            ...pricesOf(method),
            estimate: textIn(locale, method.estimate),
            freeAbove: fit.freeAbove,
          },
    ),
    unfitDeliveries: fits.flatMap(({ named, fit }) =>
      isMisfit(fit) ? { ...named, reason: fit } : [],
    ),
  }
}

import { inEachLocale } from '@vitrina/shared/i18n/locales'
import { addressLines } from '@vitrina/shared/people/address-lines'
import {
  addressSchema,
  typedAddressSchema,
  type Address,
} from '@vitrina/shared/people/address-schema'
import { mapValues } from '@vitrina/shared/platform/map-values'
import type { Correction } from '@vitrina/shared/sales/action-schemas'
import { needsAddress } from '@vitrina/shared/sales/delivery'
import { hasToLeave } from '@vitrina/shared/sales/order-states'
import { chargeFor, isMisfit, type Misfit } from '@vitrina/shared/sales/shipping-rates'
import { isOffered, type ShippingMethod } from '@vitrina/shared/sales/staff-shipping'
import type { DeliveryChoices } from '@vitrina/shared/sales/staff-views'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import type { Order } from '../../../payload-types'
import { languageOf } from '../../../platform/http/language'
import { invalidField, Refusal } from '../../../platform/http/refusal'
import { parse } from '../../../platform/http/request-input'
import { readSettings } from '../../settings/read-settings'
import { deliveryName, methodName } from '../names/delivery-name'
import { moveOrder } from '../orders/move-order'
import { settleIfFree } from '../orders/record-payment'
import { chosenMethod } from '../pricing/fit-deliveries'
import { shippingOfOrder, type OrderShipping } from '../pricing/price-shipping'
import { findMethods } from '../store/shipping-methods'
import { withChange } from './change-order'

/** Payload keeps the parts of a group that a save leaves out. */
const NO_ADDRESS = mapValues(addressSchema.shape, () => null)

/**
 * What the order's shipping would become. By its own method, only the difference between the two
 * places counts, both at today's rates: a price that has risen since is not the buyer's doing.
 */
function shippingTo(
  order: Order,
  { parcelTo, costOf }: OrderShipping,
  method: ShippingMethod | undefined,
  postalCode: string | undefined,
): number | Misfit {
  if (!method) return order.shipping
  const after = chargeFor(method, parcelTo(postalCode))
  if (method.key !== order.delivery) return isMisfit(after) ? after : costOf(after)

  const before = chargeFor(method, parcelTo(order.address?.postalCode))
  if (isMisfit(before)) return order.shipping
  return isMisfit(after) ? after : Math.max(0, order.shipping + costOf(after) - costOf(before))
}

export async function listDeliveryChoices(
  req: PayloadRequest,
  order: Order,
  postalCode: string | undefined,
): Promise<DeliveryChoices> {
  const [methods, terms] = [await findMethods(req), await shippingOfOrder(req, order)]
  const locale = languageOf(req)
  const others = methods.filter((method) => method.key !== order.delivery && isOffered(method))
  const own = methods.find(({ key }) => key === order.delivery)
  const choices = [
    { key: order.delivery, name: deliveryName(order, locale), method: own },
    ...others.map((method) => ({ key: method.key, name: methodName(method, locale), method })),
  ]
  const items = choices.flatMap(({ method, ...named }) => {
    const shipping = shippingTo(order, terms, method, postalCode)
    return typeof shipping === 'number' ? { ...named, shipping } : []
  })
  return { items }
}

function describe(delivery: string, address: Address | undefined): string {
  const lines = address ? [...addressLines(address), address.references] : []
  return [delivery, ...lines].filter(Boolean).join('\n')
}

/** Inside `withOrder`: where it goes, and how, until it or its replacement ships. */
export async function correctAddress(
  req: PayloadRequest,
  order: Order,
  { address: parts, delivery = order.delivery, reprice }: Correction,
): Promise<Order> {
  const before = addressSchema.safeParse(order.address).data
  if (parts && !needsAddress(delivery)) throw invalidField('address', 'orderProblem.pickup')
  const address = needsAddress(delivery)
    ? parse(z.object({ address: typedAddressSchema }), { address: { ...before, ...parts } }).address
    : undefined
  if (describe(delivery, address) === describe(order.delivery, before)) return order
  if (!hasToLeave({ ...order, awaitsReplacement: Boolean(order.replacementSince) }))
    throw new Refusal('not_allowed')

  const methods = await findMethods(req)
  const other = delivery !== order.delivery && chosenMethod(methods, delivery, { byStaff: true })
  const method = other || methods.find(({ key }) => key === delivery)
  const shipping = shippingTo(order, await shippingOfOrder(req, order), method, address?.postalCode)
  if (typeof shipping !== 'number') throw invalidField('delivery', `misfit.${shipping}`)

  // The parcel that she paid shipping for may have left already.
  const isDearer = shipping > order.shipping && order.status === 'processing'
  const isRepriced = shipping !== order.shipping && (reprice ?? isDearer)
  const corrected = await moveOrder(req, order, 'address-corrected', {
    was: describe(deliveryName(order, languageOf(req)), before),
    changes: {
      address: { ...NO_ADDRESS, ...address },
      ...(other && {
        delivery,
        readyAt: null,
        deliveryNames: inEachLocale((each) => methodName(other, each)),
      }),
      ...(isRepriced && withChange(req, order, { shipping }, await readSettings(req))),
    },
  })
  return settleIfFree(req, corrected)
}

import {
  parcelOf,
  shippingCost,
  type Charge,
  type Parcel,
} from '@vitrina/shared/sales/shipping-rates'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { defaultWeightOf, readSettings } from '../../settings/read-settings'
import { findDiscountTerms } from '../store/discounts'
import { findSellable } from './sellable'

export interface OrderShipping {
  parcelTo: (postalCode?: string | null) => Parcel
  costOf: (charge: Charge) => number
  isPickupOnly: (variantId: string) => boolean
}

/** For an order that exists: its own prices and discounts, with today's weights. */
export async function shippingOfOrder(req: PayloadRequest, order: Order): Promise<OrderShipping> {
  const variantIds = order.lines.map(({ variantId }) => variantId)
  const today = await findSellable(req, variantIds, { byStaff: true, locale: order.locale })
  const lines = order.lines.map(({ variantId, quantity }) => ({
    ...today.get(variantId),
    quantity,
  }))
  const defaultWeight = defaultWeightOf(await readSettings(req))
  const code = order.discountId ? await findDiscountTerms(req, { id: order.discountId }) : null
  const isFree = [code, ...(order.promotions ?? [])].some((each) => each?.kind === 'free-shipping')
  return {
    parcelTo: (postalCode) => parcelOf(lines, { defaultWeight, postalCode }),
    isPickupOnly: (variantId) => Boolean(today.get(variantId)?.pickupOnly),
    costOf: (charge) => shippingCost(charge, order.subtotal - order.discount, isFree),
  }
}

import { DELIVERY_METHODS, type DeliveryMethod } from '../sales/delivery'

export type Deliveries = Partial<Record<DeliveryMethod, { enabled?: boolean | null }>>

/** With no way of delivery, nobody could check out. */
export function offersDelivery(shipping: Deliveries): boolean {
  return DELIVERY_METHODS.some((method) => shipping[method]?.enabled)
}

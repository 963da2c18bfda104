export const DELIVERY_METHODS = ['pickup', 'standard', 'express'] as const
export type DeliveryMethod = (typeof DELIVERY_METHODS)[number]

export interface ShippingRates {
  standard: number
  express: number
  /** Null when the shop offers no free shipping. */
  freeAbove: number | null
}

export function needsAddress(delivery: DeliveryMethod): boolean {
  return delivery !== 'pickup'
}

/** Centavos still to spend for free standard shipping: 0 once earned, null if it isn't offered. */
export function amountToFreeShipping(spent: number, rates: ShippingRates): number | null {
  return rates.freeAbove === null ? null : Math.max(0, rates.freeAbove + 1 - spent)
}

export function shippingCost(
  delivery: DeliveryMethod,
  spent: number,
  rates: ShippingRates,
): number {
  if (delivery === 'pickup') return 0
  if (delivery === 'standard' && amountToFreeShipping(spent, rates) === 0) return 0
  return rates[delivery]
}

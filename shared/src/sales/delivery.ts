/** A shipping method's key. */
export type DeliveryMethod = string

export const PICKUP = 'pickup'

/** Those that a shop starts with. Their fixed ids put them first, and let older files name them. */
export const BUILT_IN_IDS = {
  pickup: '000000000000000000000001',
  standard: '000000000000000000000002',
  express: '000000000000000000000003',
} as const
export type BuiltInMethod = keyof typeof BUILT_IN_IDS
export const BUILT_IN_METHODS: BuiltInMethod[] = ['pickup', 'standard', 'express']

export function isBuiltIn(key: DeliveryMethod): key is BuiltInMethod {
  return Object.hasOwn(BUILT_IN_IDS, key)
}

export function needsAddress(delivery: DeliveryMethod): boolean {
  return delivery !== PICKUP
}

/** Centavos still to spend: 0 once shipping is free. It is free above the amount, not at it. */
export function amountToFreeShipping(spent: number, freeAbove: number): number {
  return Math.max(0, freeAbove + 1 - spent)
}

import type { DeliveryMethod } from './delivery'
import type { ProviderName } from './payment-providers'

const MONTH_HOURS = 30 * 24
const STRIPE_MINIMUM = 10_00

interface Terms {
  /** Where its settings are stored, under `payment`. GraphQL allows no hyphen in it. */
  group: string
  /** Null when staff confirm it. Otherwise it is offered only with the provider's keys. */
  provider: ProviderName | null
  /** A setting that it isn't offered without. */
  needs?: 'clabe' | 'whatsapp'
  /** The purchases that it suits. A limit that is left out allows any. */
  limits: { least?: number; most?: number; currency?: 'MXN'; delivery?: DeliveryMethod }
  /** How long an unpaid order keeps its stock. The owner chooses, up to the longest. */
  holdHours: { default: number; longest: number }
  /** Otherwise staff return the money, and the shop only records it. */
  providerRefunds: boolean
  /** It can offer meses sin intereses, and has a setting for that. */
  installments?: true
  /** Checkout shows the lowest first. */
  place: number
}

/** Every way to pay, in the order of filters and of GraphQL's enums. */
const METHODS = {
  'in-store': {
    group: 'inStore',
    provider: null,
    limits: { delivery: 'pickup' },
    holdHours: { default: 72, longest: MONTH_HOURS },
    providerRefunds: false,
    place: 50,
  },
  transfer: {
    group: 'transfer',
    provider: null,
    needs: 'clabe',
    limits: {},
    holdHours: { default: 48, longest: MONTH_HOURS },
    providerRefunds: false,
    place: 40,
  },
  whatsapp: {
    group: 'whatsapp',
    provider: null,
    needs: 'whatsapp',
    limits: {},
    holdHours: { default: 24, longest: MONTH_HOURS },
    providerRefunds: false,
    place: 60,
  },
  card: {
    group: 'card',
    provider: 'stripe',
    limits: { least: STRIPE_MINIMUM },
    // Stripe keeps a Checkout Session for a day at most.
    holdHours: { default: 1, longest: 24 },
    providerRefunds: true,
    installments: true,
    place: 10,
  },
  oxxo: {
    group: 'oxxo',
    provider: 'stripe',
    limits: { least: STRIPE_MINIMUM, most: 10_000_00, currency: 'MXN' },
    // Stripe keeps a voucher for a week at most.
    holdHours: { default: 72, longest: 7 * 24 },
    providerRefunds: false,
    place: 30,
  },
  paypal: {
    group: 'paypal',
    provider: 'paypal',
    limits: { least: 1 },
    holdHours: { default: 3, longest: MONTH_HOURS },
    providerRefunds: true,
    place: 20,
  },
  'mercado-pago': {
    group: 'mercadoPago',
    provider: 'mercado-pago',
    limits: { least: 10_00, currency: 'MXN' },
    holdHours: { default: 3, longest: 7 * 24 },
    providerRefunds: true,
    installments: true,
    place: 15,
  },
} as const satisfies Record<string, Terms>

export type PaymentMethod = keyof typeof METHODS
export type PaymentGroup = (typeof METHODS)[PaymentMethod]['group']
export type StaffMethod = {
  [Method in PaymentMethod]: (typeof METHODS)[Method]['provider'] extends null ? Method : never
}[PaymentMethod]

export const PAYMENT_TERMS: {
  [Method in PaymentMethod]: Terms & Pick<(typeof METHODS)[Method], 'group' | 'provider'>
} = METHODS

export const PAYMENT_METHODS = Object.keys(METHODS) as PaymentMethod[]

export const CHECKOUT_ORDER = [...PAYMENT_METHODS].sort(
  (one, other) => METHODS[one].place - METHODS[other].place,
)

export function methodsOf(provider: ProviderName | null): PaymentMethod[] {
  return CHECKOUT_ORDER.filter((method) => METHODS[method].provider === provider)
}

export function isConfirmedByStaff(method: PaymentMethod): method is StaffMethod {
  return METHODS[method].provider === null
}

/** How an order is filed when staff settle it and it names no method of theirs. */
export function methodByHand(delivery: DeliveryMethod): StaffMethod {
  return delivery === 'pickup' ? 'in-store' : 'transfer'
}

export function isRefundedByProvider(method: PaymentMethod): boolean {
  return METHODS[method].providerRefunds
}

export function suitsPurchase(
  method: PaymentMethod,
  { total, currency, delivery }: { total: number; currency: string; delivery?: DeliveryMethod },
): boolean {
  const { limits } = PAYMENT_TERMS[method]
  return (
    total >= (limits.least ?? 0) &&
    total <= (limits.most ?? Infinity) &&
    currency === (limits.currency ?? currency) &&
    delivery === (limits.delivery ?? delivery)
  )
}

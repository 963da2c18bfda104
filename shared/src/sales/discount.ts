import { stripInvisible } from '../platform/strip-invisible'

/** A `sale` lowers a product's shown price. The others, the promotions, apply in the cart. */
export const DISCOUNT_KINDS = ['percent', 'amount', 'free-shipping', 'sale', 'buy-pay'] as const
export type DiscountKind = (typeof DISCOUNT_KINDS)[number]

export interface Discount {
  kind: DiscountKind
  /** Without one, it applies by itself. */
  code?: string | null
  percent?: number | null
  amount?: number | null
  /** For each `buy` units, `pay` are paid for. */
  buy?: number | null
  pay?: number | null
  /** The least that the goods which it is for must cost. */
  minimum?: number | null
  /** It is not for goods whose price is struck through. */
  excludesSale?: boolean | null
  firstOrderOnly?: boolean | null
  /** Both instants are part of it. */
  startsAt?: string | null
  endsAt?: string | null
  active?: boolean | null
  maxUses?: number | null
  maxUsesPerCustomer?: number | null
  uses?: number | null
}

export const MAX_CODE_LENGTH = 64

/** The parameter by which a link to any page of the shop brings a code to the cart. */
export const CODE_PARAMETER = 'code'

/** Why a code was refused. `discount.<reason>` is its message. */
export type DiscountProblem =
  | ('unknown' | 'expired' | 'used-up' | 'already-used' | 'first-order' | 'customer')
  | ('products' | 'sale' | 'minimum' | 'units' | 'delivery' | 'weight')

export function normalizeCode(typed: string): string {
  return stripInvisible(typed).replace(/\s/g, '').toUpperCase()
}

export type DiscountState = 'active' | 'off' | 'scheduled' | 'expired' | 'used-up'

export function discountState(discount: Discount, now: Date): DiscountState {
  const { active, startsAt, endsAt, maxUses, uses } = discount
  if (!active) return 'off'
  if (startsAt && now < new Date(startsAt)) return 'scheduled'
  if (endsAt && now > new Date(endsAt)) return 'expired'
  return maxUses && (uses ?? 0) >= maxUses ? 'used-up' : 'active'
}

/** The first instant after `now` at which the clock starts or ends one of them, or else Infinity. */
export function nextTurn(discounts: Discount[], now: Date): number {
  return discounts
    .flatMap(({ startsAt, endsAt }) => [Date.parse(startsAt ?? ''), Date.parse(endsAt ?? '') + 1])
    .reduce((next, turn) => (turn > now.getTime() ? Math.min(next, turn) : next), Infinity)
}

/** Whether it depends on what its buyer has ordered before. */
export function isPersonal({ firstOrderOnly, maxUsesPerCustomer }: Discount): boolean {
  return Boolean(firstOrderOnly || maxUsesPerCustomer)
}

export function amountOff({ kind, percent, amount }: Discount, subtotal: number): number {
  if (kind === 'percent') return Math.round((subtotal * (percent ?? 0)) / 100)
  return kind === 'amount' ? Math.min(amount ?? 0, subtotal) : 0
}

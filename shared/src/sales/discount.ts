import { stripInvisible } from '../platform/strip-invisible'
import type { Charge } from './shipping-rates'

export const DISCOUNT_KINDS = ['percent', 'amount', 'free-shipping'] as const

export interface Discount {
  kind: (typeof DISCOUNT_KINDS)[number]
  percent?: number | null
  amount?: number | null
  /** The least subtotal. */
  minimum?: number | null
  startsAt?: string | null
  endsAt?: string | null
  active?: boolean | null
  maxUses?: number | null
  uses?: number | null
}

/** A document of `/api/discounts`. */
export interface StaffDiscount extends Discount {
  id: string
  code: string
  maxUsesPerCustomer?: number | null
}

export const MAX_CODE_LENGTH = 64

/** Why a code was refused. `discount.<reason>` is its message. */
export type DiscountProblem =
  'unknown' | 'expired' | 'used-up' | 'already-used' | 'minimum' | 'delivery' | 'weight'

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

export function reachesMinimum({ minimum }: Discount, subtotal: number): boolean {
  return subtotal >= (minimum ?? 0)
}

/** `charge` is null until a delivery is chosen. */
export function discountProblem(
  discount: Discount,
  { subtotal, charge, now }: { subtotal: number; charge: Charge | null; now: Date },
): DiscountProblem | null {
  const state = discountState(discount, now)
  // A code that hasn't started is a secret still.
  if (state === 'off' || state === 'scheduled') return 'unknown'
  if (state !== 'active') return state
  if (!reachesMinimum(discount, subtotal)) return 'minimum'
  return discount.kind === 'free-shipping' && charge ? charge.codeProblem : null
}

export function amountOff({ kind, percent, amount }: Discount, subtotal: number): number {
  if (kind === 'percent') return Math.round((subtotal * (percent ?? 0)) / 100)
  return kind === 'amount' ? Math.min(amount ?? 0, subtotal) : 0
}

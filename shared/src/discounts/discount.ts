import type { DeliveryMethod } from '../orders/delivery'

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

/** Why a code was refused. `discount.<reason>` is its message. */
export type DiscountProblem =
  'unknown' | 'expired' | 'used-up' | 'already-used' | 'minimum' | 'delivery'

export function normalizeCode(typed: string): string {
  return typed.replace(/\s/g, '').toUpperCase()
}

export function discountProblem(
  discount: Discount,
  { subtotal, delivery, now }: { subtotal: number; delivery: DeliveryMethod; now: Date },
): DiscountProblem | null {
  const { active, startsAt, endsAt, maxUses, uses, minimum, kind } = discount
  // A code that hasn't started is a secret still.
  if (!active || (startsAt && now < new Date(startsAt))) return 'unknown'
  if (endsAt && now > new Date(endsAt)) return 'expired'
  if (maxUses && (uses ?? 0) >= maxUses) return 'used-up'
  if (subtotal < (minimum ?? 0)) return 'minimum'
  return kind === 'free-shipping' && delivery !== 'standard' ? 'delivery' : null
}

export function amountOff({ kind, percent, amount }: Discount, subtotal: number): number {
  if (kind === 'percent') return Math.round((subtotal * (percent ?? 0)) / 100)
  return kind === 'amount' ? Math.min(amount ?? 0, subtotal) : 0
}

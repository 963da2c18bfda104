import { amountOff } from './discount'
import type { PaymentMethod } from './payment-methods'

export const PLAN_MONTHS = ['3', '6', '9', '12'] as const

/** The providers offer no plan whose month would be less. */
export const LEAST_MONTHLY = 100_00

/** Meses sin intereses, as the shop offers them now. */
export interface Installments {
  /** The longest plan. */
  months: number
  /** The least amount to pay, in centavos. */
  minimum: number
  methods: PaymentMethod[]
  /** The most that a promotion which needs no code takes off now. */
  mostOff: { percent: number; amount: number }
}

export type PlanTerms = Pick<Installments, 'months' | 'minimum'>

/** The plans for this amount, shortest first. Pages promise by it, and checkout asks by it. */
export function plansFor({ months, minimum }: PlanTerms, amount: number): number[] {
  if (amount < minimum) return []
  return PLAN_MONTHS.map(Number).filter((each) => each <= months && amount >= each * LEAST_MONTHLY)
}

function leastPaidFor(price: number, { mostOff }: Installments): number {
  const kinds = ['percent', 'amount'] as const
  return price - Math.max(...kinds.map((kind) => amountOff({ kind, ...mostOff }, price)))
}

/**
 * `among` are the methods that suit a priced cart. Without them the amount is a product's price, of
 * which the cart may yet take a promotion. A month is rounded up, so it is never more than was said.
 */
export function longestPlan(
  offer: Installments | null | undefined,
  amount: number,
  among?: PaymentMethod[],
): { months: number; monthly: number } | null {
  if (!offer || (among && !offer.methods.some((method) => among.includes(method)))) return null
  const months = plansFor(offer, among ? amount : leastPaidFor(amount, offer)).at(-1)
  return months ? { months, monthly: Math.ceil(amount / months) } : null
}

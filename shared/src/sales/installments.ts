import { MAX_AMOUNT } from '../platform/pesos'
import type { PaymentMethod } from './payment-methods'

export const PLAN_MONTHS = ['3', '6', '9', '12'] as const

/** The providers offer no plan whose month would be less. */
export const LEAST_MONTHLY = 100_00

export interface Plan {
  months: number
  /** The least amount to pay, in centavos. */
  from: number
  /** The least price of a product that still leaves that much after any running promotion. */
  fromPrice: number
}

/** Meses sin intereses, as the shop offers them now. */
export interface Installments {
  /** Shortest first. */
  plans: Plan[]
  methods: PaymentMethod[]
}

/**
 * Pages promise by these, and checkout asks by them. `mostOff` is the most that a promotion which
 * needs no code takes off.
 */
export function plansFor(
  { longest, minimum }: { longest: number; minimum: number },
  mostOff = { percent: 0, amount: 0 },
): Plan[] {
  return PLAN_MONTHS.map(Number)
    .filter((months) => months <= longest)
    .map((months) => {
      const from = Math.max(minimum, months * LEAST_MONTHLY)
      const beforePercent = Math.min(
        Math.ceil((from * 100) / (100 - mostOff.percent)),
        MAX_AMOUNT + 1,
      )
      return { months, from, fromPrice: Math.max(beforePercent, from + mostOff.amount) }
    })
}

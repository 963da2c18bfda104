import { sum } from '../platform/sum'
import { amountOff } from './discount'
import {
  choosePromotions,
  isFor,
  savingOf,
  subtotalOf,
  type Goods,
  type Promotion,
} from './promotions'
import { shippingCost, type Charge } from './shipping-rates'

export interface Totals {
  subtotal: number
  discount: number
  shipping: number
  /** The IVA that the total already includes. */
  tax: number
  total: number
}

export interface LineTotals {
  /** This line's share of the order's discount. */
  discount: number
  total: number
}

export type ManualDiscount = { percent: number } | { amount: number } | null | undefined

interface Purchase<Line> {
  lines: Line[]
  /** What its delivery asks for these lines. */
  charge: Charge
  /** In percent. */
  taxRate: number
  /** All that it might get: `choosePromotions` picks among them. */
  promotions?: Promotion[]
  /** A seller's: one for each line, and then one on the whole. They come off what a promotion leaves. */
  manual?: { lines: ManualDiscount[]; sale: ManualDiscount }
}

/** Splits an amount in proportion to the weights, by largest remainder, so no centavo is lost. */
export function spread(amount: number, weights: number[]): number[] {
  const whole = BigInt(sum(weights))
  if (whole === 0n) return weights.map(() => 0)

  // The product of two amounts can pass 2^53.
  const parts = weights.map((weight) => {
    const scaled = BigInt(amount) * BigInt(weight)
    return { share: Number(scaled / whole), remainder: Number(scaled % whole) }
  })
  const left = amount - sum(parts.map((part) => part.share))
  for (const part of parts.toSorted((a, b) => b.remainder - a.remainder).slice(0, left)) {
    part.share += 1
  }
  return parts.map((part) => part.share)
}

export function includedTax(gross: number, taxRate: number): number {
  return gross - Math.round((gross * 100) / (100 + taxRate))
}

/** The totals of lines that each have their share of the discount. */
export function addUp(lines: LineTotals[], shipping: number, taxRate: number): Totals {
  const discount = sum(lines.map((line) => line.discount))
  const goods = sum(lines.map((line) => line.total))
  const total = goods + shipping
  return { subtotal: goods + discount, discount, shipping, tax: includedTax(total, taxRate), total }
}

function manualOff(manual: ManualDiscount, amount: number): number {
  if (!manual) return 0
  return amountOff({ kind: 'percent' in manual ? 'percent' : 'amount', ...manual }, amount)
}

/** What each line's amount becomes. A spare centavo goes by the variant, not by the line's place. */
function lessShares(lines: Goods[], amounts: number[], off: number, weights = amounts): number[] {
  const order = [...lines.entries()]
    .sort(([, a], [, b]) => a.variantId.localeCompare(b.variantId))
    .map(([index]) => index)
  const shares = spread(
    off,
    order.map((index) => weights[index] ?? 0),
  )
  return amounts.map((amount, index) => amount - (shares[order.indexOf(index)] ?? 0))
}

/** Each line's amount, less its share of the promotion. Only the lines that earned it have one. */
function afterPromotion(lines: Goods[], promotion?: Promotion): number[] {
  const amounts = lines.map((line) => line.unitPrice * line.quantity)
  if (!promotion) return amounts
  const earning = lines.map((line) => (isFor(promotion, line) ? line.unitPrice * line.quantity : 0))
  return lessShares(lines, amounts, savingOf(promotion, lines), earning)
}

/** The lines' totals and the shipping always add up to the total. */
export function computeTotals<Line extends Goods>(
  purchase: Purchase<Line>,
): Totals & { lines: (Line & LineTotals)[] } {
  const { promotions = [], manual } = purchase
  const { onGoods, onShipping } = choosePromotions(promotions, purchase.lines)
  const each = afterPromotion(purchase.lines, onGoods).map(
    (amount, index) => amount - manualOff(manual?.lines[index], amount),
  )
  const totals = lessShares(purchase.lines, each, manualOff(manual?.sale, sum(each)))
  const lines = purchase.lines.map((line, index) => {
    const total = totals[index] ?? 0
    return { ...line, discount: line.unitPrice * line.quantity - total, total }
  })
  const hasGoods = subtotalOf(lines) > 0
  const shipping = hasGoods ? shippingCost(purchase.charge, sum(totals), Boolean(onShipping)) : 0
  return { lines, ...addUp(lines, shipping, purchase.taxRate) }
}

export function inStock<Line extends { quantity: number; available: number }>(
  lines: Line[],
): Line[] {
  return lines.map((line) => ({ ...line, quantity: Math.min(line.quantity, line.available) }))
}

/** The totals of only the units in stock, which may earn another promotion, or none. */
export function orderableTotals(purchase: Purchase<Goods & { available: number }>): Totals {
  const { lines: _lines, ...totals } = computeTotals({
    ...purchase,
    lines: inStock(purchase.lines),
  })
  return totals
}

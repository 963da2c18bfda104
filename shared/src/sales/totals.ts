import { sum } from '../platform/sum'
import { amountOff, reachesMinimum, type Discount } from './discount'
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
  discount?: Discount | null
  /** A seller's: one for each line, and then one on the whole. They come off what the code leaves. */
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

function lessShares(amounts: number[], off: number): number[] {
  const shares = spread(off, amounts)
  return amounts.map((amount, index) => amount - (shares[index] ?? 0))
}

/** The lines' totals and the shipping always add up to the total. */
export function computeTotals<Line extends { unitPrice: number; quantity: number }>(
  purchase: Purchase<Line>,
): Totals & { lines: (Line & LineTotals)[] } {
  const amounts = purchase.lines.map((line) => line.unitPrice * line.quantity)
  const subtotal = sum(amounts)
  const { discount: code, manual } = purchase
  const each = lessShares(amounts, code ? amountOff(code, subtotal) : 0).map(
    (amount, index) => amount - manualOff(manual?.lines[index], amount),
  )
  const totals = lessShares(each, manualOff(manual?.sale, sum(each)))
  const lines = purchase.lines.map((line, index) => {
    const total = totals[index] ?? 0
    return { ...line, discount: line.unitPrice * line.quantity - total, total }
  })
  const hasFreeCode = code?.kind === 'free-shipping'
  const shipping = subtotal ? shippingCost(purchase.charge, sum(totals), hasFreeCode) : 0
  return { lines, ...addUp(lines, shipping, purchase.taxRate) }
}

export function inStock<Line extends { quantity: number; available: number }>(
  lines: Line[],
): Line[] {
  return lines.map((line) => ({ ...line, quantity: Math.min(line.quantity, line.available) }))
}

/** The totals of only the units in stock, which may no longer reach the discount's minimum. */
export function orderableTotals(
  purchase: Purchase<{ unitPrice: number; quantity: number; available: number }>,
): Totals {
  const lines = inStock(purchase.lines)
  const subtotal = sum(lines.map((line) => line.unitPrice * line.quantity))
  const discount =
    purchase.discount && reachesMinimum(purchase.discount, subtotal) ? purchase.discount : null
  const { lines: _lines, ...totals } = computeTotals({ ...purchase, lines, discount })
  return totals
}

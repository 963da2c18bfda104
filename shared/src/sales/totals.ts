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

interface Purchase<Line> {
  lines: Line[]
  /** What its delivery asks for these lines. */
  charge: Charge
  /** In percent. */
  taxRate: number
  discount?: Discount | null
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

/** The lines' totals and the shipping always add up to the total. */
export function computeTotals<Line extends { unitPrice: number; quantity: number }>(
  purchase: Purchase<Line>,
): Totals & { lines: (Line & LineTotals)[] } {
  const amounts = purchase.lines.map((line) => line.unitPrice * line.quantity)
  const subtotal = sum(amounts)
  const discount = purchase.discount ? amountOff(purchase.discount, subtotal) : 0
  const hasFreeCode = purchase.discount?.kind === 'free-shipping'
  const shares = spread(discount, amounts)
  const lines = purchase.lines.map((line, index) => {
    const share = shares[index] ?? 0
    return { ...line, discount: share, total: line.unitPrice * line.quantity - share }
  })
  const shipping = subtotal ? shippingCost(purchase.charge, subtotal - discount, hasFreeCode) : 0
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

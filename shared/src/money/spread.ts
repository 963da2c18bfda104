import { sum } from './sum'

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

/** It stays above 0, which would mean that it has no price. */
export function salePrice(price: number, percent: number): number {
  return Math.max(Math.min(price, 1), price - Math.round((price * percent) / 100))
}

/** The percentage with the fewest decimals that turns one price into the other. */
export function percentBetween(price: number, lowered: number): number {
  for (let decimals = 0; ; decimals++) {
    const percent = Number((100 - (100 * lowered) / price).toFixed(decimals))
    if (percent < 100 && salePrice(price, percent) === lowered) return percent
  }
}

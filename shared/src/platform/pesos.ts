/** Ten million pesos: far above any price, and far below where sums lose precision. */
export const MAX_AMOUNT = 1_000_000_000

const TYPED_PESOS = /^\$?\s*(\d{1,3}(?:,\d{3})+|\d*)(?:\.(\d{0,2}))?$/

export function isAmount(value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= 0 && Number(value) <= MAX_AMOUNT
}

/** Reads what a person types in a price field ("1,190.5") as centavos, or null if it can't. */
export function parsePesos(typed: string): number | null {
  const [, whole = '', cents = ''] = TYPED_PESOS.exec(typed.trim()) ?? []
  if (!whole && !cents) return null
  const centavos = Number(whole.replaceAll(',', '')) * 100 + Number(cents.padEnd(2, '0'))
  return isAmount(centavos) ? centavos : null
}

/** As a price field or a provider takes it: "1190.50". It moves the point, and never divides. */
export function toPesos(centavos: number): string {
  const digits = String(Math.round(Math.abs(centavos))).padStart(3, '0')
  return `${centavos < 0 ? '-' : ''}${digits.slice(0, -2)}.${digits.slice(-2)}`
}

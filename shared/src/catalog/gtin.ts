import { sum } from '../platform/sum'

/** Prefixes, in 13 digits, that GS1 keeps for use inside one business and for coupons. */
const NOT_GLOBAL = /^(2|0[245]|9[89]|00000[02])/

/** The digit that ends a GTIN which starts with these. */
export function checkDigit(digits: string): string {
  const weighted = [...digits].reverse().map((digit, index) => Number(digit) * (index % 2 ? 1 : 3))
  return String((10 - (sum(weighted) % 10)) % 10)
}

/** The digits of a barcode that is a GTIN which Google accepts, or null for any other. */
export function gtinOf(barcode: string | null): string | null {
  const digits = barcode?.replace(/[\s-]/g, '') ?? ''
  if (!/^(\d{8}|\d{12,14})$/.test(digits)) return null
  const isGlobal = !NOT_GLOBAL.test(digits.padStart(14, '0').slice(1))
  return isGlobal && digits.endsWith(checkDigit(digits.slice(0, -1))) ? digits : null
}

/** An EAN-13 that no maker's can be, since its prefix is for use inside one business. */
export function ownBarcode(number: number): string {
  const digits = `20${String(number).padStart(10, '0')}`
  return digits + checkDigit(digits)
}

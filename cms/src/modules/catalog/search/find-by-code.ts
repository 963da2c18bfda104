import { stripInvisible } from '@vitrina/shared/platform/strip-invisible'
import type { ListedVariant, Listing } from '../store/listing'

/** One scanner gives a UPC's twelve digits, and another puts a 0 before them. */
function keyOf(code: string): string {
  const digits = code.replace(/[\s-]/g, '')
  return /^\d{12,14}$/.test(digits) ? digits.padStart(14, '0') : code.toLowerCase()
}

/** The variants whose whole barcode or SKU this is, in any case. Several may share one. */
export function findByCode(
  listings: readonly Listing[],
  typed: string,
): { listing: Listing; variants: ListedVariant[] }[] {
  const key = keyOf(stripInvisible(typed).trim())
  const isIt = (code: string | null): boolean => Boolean(code && keyOf(code) === key)
  return listings.flatMap((listing) => {
    const variants = listing.variants.filter(({ barcode, sku }) => isIt(barcode) || isIt(sku))
    return variants.length > 0 ? { listing, variants } : []
  })
}

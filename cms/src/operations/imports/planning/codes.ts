import { codeKey } from '../reading/cells/read-values'

export const CODES = ['sku', 'barcode'] as const
export type Coded = Partial<Record<(typeof CODES)[number], string | null>>

/** Whether both have SKUs, or else barcodes, and none in common. */
export function haveOtherCodes(some: Coded[], others: Coded[]): boolean {
  for (const name of CODES) {
    const [these = [], those = []] = [some, others].map((variants) =>
      variants.map((variant) => codeKey(variant[name])).filter(Boolean),
    )
    if (these.length > 0 && those.length > 0) return !these.some((key) => those.includes(key))
  }
  return false
}

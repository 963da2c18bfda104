import { fold } from '@vitrina/shared/platform/slugify'

export const CODES = ['sku', 'barcode'] as const
export type Coded = Partial<Record<(typeof CODES)[number], string | null>>

/** The same whatever its case, and after a spreadsheet has dropped its leading zeros. */
export function codeKey(code: string | null | undefined): string {
  return fold(code ?? '').replace(/^0+(?=\d+$)/, '')
}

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

import type { RichText } from '../content/rich-text'
import { sum } from '../money/sum'

export interface ImportVariant {
  /** Undefined where the file has no such column, which leaves a stored value alone. */
  sku: string | null | undefined
  price: number
  compareAtPrice: number | null | undefined
  /** Null when untracked. */
  stock: number | null
  /** One for each of the item's options. */
  optionValues: string[]
}

/** A product as any layout of file describes it. */
export interface ImportItem {
  /** Its first row, numbered as in a spreadsheet. */
  row: number
  handle: string
  name: string
  description: RichText | null
  /** Texts that may say what it is, the most telling first. */
  categoryHints: string[]
  visible: boolean | undefined
  options: string[]
  variants: ImportVariant[]
}

export interface ImportTotals {
  products: number
  variants: number
  units: number
}

export interface ImportResult {
  added: ImportTotals
  updated: number
}

export function countItems(items: ImportItem[]): ImportTotals {
  const variants = items.flatMap((item) => item.variants)
  const units = sum(variants.map((variant) => variant.stock ?? 0))
  return { products: items.length, variants: variants.length, units }
}

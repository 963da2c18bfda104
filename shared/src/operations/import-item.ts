import type { Department } from '../catalog/catalog-terms'
import type { SparseVariantValues } from '../catalog/variant-fields'
import type { Localized } from '../i18n/locales'
import type { RichText } from '../platform/rich-text'
import type { StoredSearchTexts } from '../platform/search-texts'
import { sum } from '../platform/sum'

export interface ImportOption {
  name: Localized
}

export interface ImportOptionValue {
  label: Localized
  swatch?: string
}

/** A sale that is still to start or to end. Both instants are part of it. */
export interface TimedSale {
  percent: number
  startsAt: string | null
  endsAt: string | null
}

/** A field is undefined where the file has no such column, which leaves a stored value alone. */
export interface ImportVariant extends SparseVariantValues {
  /** Only the shop's own export has these two. */
  id?: string
  /** Fingerprints of its row's cells as they were exported. */
  exported?: string
  /** Null when untracked, and undefined where the file has no such column. */
  stock: number | null | undefined
  /** It lowers `price` without changing it. Only a layout that has dates says, and null is none. */
  sale?: TimedSale | null
  /** The file says so in words, which counts even where stock is not to be updated. */
  isSold?: boolean
  /** One for each of the item's options. */
  optionValues: ImportOptionValue[]
}

export interface ImportPicture {
  /** An address or a file's name. */
  source: string
  /** A label of the product's colour option. */
  color?: string
}

/** The cells of the shop's own export, of which the key or a name is filled. */
export interface ImportCategory {
  slug?: string
  name?: Localized
  department?: Department
}

/** What an export writes and an import reads. A language without text is left out. */
export interface CatalogProduct extends StoredSearchTexts {
  /** Only the shop's own export has it. */
  id?: string
  handle: string
  /** Where the file has a column for it. */
  slug?: string
  name: Localized
  description: Localized<RichText>
  /** Only the shop's own export has it. */
  category: ImportCategory | undefined
  visible: boolean | undefined
  featured: boolean | undefined
  pickupOnly?: boolean
  tags: string[] | undefined
  options: ImportOption[]
  variants: ImportVariant[]
  pictures: ImportPicture[]
}

/** A product as any layout of file describes it. */
export interface ImportItem extends CatalogProduct {
  /** Its first row, numbered as in a spreadsheet. */
  row: number
  /** False when the file gives none, and `handle` is made from the name, with a code if names repeat. */
  hasHandle: boolean
  /** What the old shop's links called it: its handle, or else its name. */
  slugSource?: string
  /** The most specific of its categories in the file: the key of the owner's choice. */
  categoryText: string | undefined
  /** What the owner chose for that text, as it was sent. */
  chosenCategory?: string
  /** Texts that may say what it is, the most telling first. */
  categoryHints: string[]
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

import type { Rating } from '@vitrina/shared/audience/review-views'
import type { Department } from '@vitrina/shared/catalog/catalog-terms'
import {
  availableToOrder,
  productStock,
  totalStock,
  type Stock,
} from '@vitrina/shared/catalog/stock-status'
import { DEFAULT_LOCALE, textIn, type Locale, type Localized } from '@vitrina/shared/i18n/locales'
import type { Image } from './media'

export interface ListedCategory {
  slug: string
  name: Localized
  shortName: Localized
  department: Department
  sortOrder: number
}

export interface ListedValue {
  key: string
  label: Localized
  swatch: string | null
  sortOrder: number
}

export interface ListedOption {
  key: string
  name: Localized
  values: ListedValue[]
}

export interface StoredListedVariant {
  id: string
  sku: string | null
  barcode: string | null
  price: number
  compareAtPrice: number | null
  /** In grams. */
  weight: number | null
  /** Value keys by option key. */
  options: Record<string, string>
}

export interface ListedVariant extends StoredListedVariant {
  stock: Stock
  inStock: boolean
  /** Only `SalePrices` adds it. `listPrice` is the stored price. */
  sale?: { id: string; listPrice: number; dates?: { from: string; until: string } }
}

/**
 * All that a list needs of one product, in both languages. It is derived: written in the same
 * transaction as its sources, and rebuilt from them at any time by `rebuildListings`.
 */
export interface StoredListing {
  /** The product's number. */
  _id: number
  product: string
  slug: string
  /** Links from the shop that it was imported from may name it by this. */
  handle: string
  visible: boolean
  featured: boolean
  pickupOnly: boolean
  /** Without it, the shop's. */
  lowStock?: number | null
  listedAt: Date
  /** This and `tags` are absent from a listing that an older release wrote. */
  imported?: boolean
  tags?: string[]
  name: Localized
  sortName: Record<Locale, string>
  category: ListedCategory
  /** The lowest price of the variants that have one. */
  price: number
  rating: Rating | null
  images: (Image & { color: string | null })[]
  options: ListedOption[]
  variants: StoredListedVariant[]
}

/** Stock is added as it is read, so that buyers of one product's variants write nothing in common. */
export interface Listing extends StoredListing {
  stock: Stock
  highestPrice: number
  variants: ListedVariant[]
}

/** `levels` is by variant id. A variant that has none is sold out. */
export function stockIn(levels: Map<string, Stock>, variantId: string): Stock {
  const level = levels.get(variantId)
  return level === undefined ? 0 : level
}

export function withStock(listing: StoredListing, levels: Map<string, Stock>): Listing {
  const variants = listing.variants.map((variant) => {
    const stock = stockIn(levels, variant.id)
    const inStock = availableToOrder({ price: variant.price, stock }) > 0
    return Object.assign({}, variant, { stock, inStock })
  })
  const stock = totalStock(variants.map((variant) => variant.stock))
  const highestPrice = Math.max(0, ...variants.map(({ price }) => price))
  // A spread would give each copy its own shape in V8, which makes filtering many times slower.
  return Object.assign({}, listing, { variants, stock, highestPrice })
}

/** As in "M / Negro". Empty for a product without options. */
export function variantName({ options }: Listing, variant: ListedVariant, locale: Locale): string {
  return options
    .flatMap(({ key, values }) => values.filter((value) => value.key === variant.options[key]))
    .map(({ label }) => textIn(locale, label))
    .join(' / ')
}

/** How the activity log names a variant. */
export function variantLabel(listing: Listing, variantId: string): string {
  const variant = listing.variants.find(({ id }) => id === variantId)
  return variant ? variantName(listing, variant, DEFAULT_LOCALE) : ''
}

export function stockOfListing(
  listing: Listing,
  shopsLowStock: number,
): ReturnType<typeof productStock> {
  const stock = listing.variants.map((variant) => variant.stock)
  return productStock(stock, listing.lowStock ?? shopsLowStock)
}

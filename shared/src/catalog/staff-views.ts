import type { Localized } from '../i18n/locales'
import type { Page } from '../platform/page'
import type { Picture } from '../platform/picture'
import type { RichText } from '../platform/rich-text'
import type { StoredSearchTexts } from '../platform/search-texts'
import type { CategoryView } from './catalog-views'
import type { StockStatus } from './stock-status'
import type { VariantValues } from './variant-fields'

export const STAFF_SORTS = ['id', 'name', 'price', 'stock'] as const

export interface StaffProductRow {
  id: number
  /** Its id in Payload's own routes. */
  documentId: string
  name: string
  category: CategoryView
  picture: Picture | null
  price: number
  priceVaries: boolean
  /** A variant is priced 0, so it can't be ordered. */
  unpriced: boolean
  /** The sum of its tracked variants, or null when none is tracked. */
  stock: number | null
  status: StockStatus
  /** The names of its variants that have no units. */
  soldOut: string[]
  featured: boolean
  visible: boolean
}

/**
 * `GET /api/staff/products`, with hidden products too. It takes `q`, `category` and `collection`
 * (slugs), `tags` (with commas), `status`, `sort` (one of `STAFF_SORTS`, descending after a `-`),
 * `page`, `limit` and `locale`.
 */
export interface StaffProductList extends Page<StaffProductRow> {
  /** Those that hold any product. */
  categories: CategoryView[]
}

export interface StaffVariant extends VariantValues {
  id: string
  optionValues: string[]
  /** Null when untracked. */
  stock: number | null
}

/** `GET /api/staff/products/{id}`: both languages as stored, with no fallback. */
export interface StaffProduct extends StoredSearchTexts {
  id: number
  slug: string
  /** Its id in Payload's own routes. */
  documentId: string
  updatedAt: string
  /** Changes with every edit, but not with stock. */
  version: string
  name: Localized
  description: Localized<RichText>
  category: string
  tags: string[]
  images: { image: string; color: string | null; picture: Picture }[]
  options: string[]
  variants: StaffVariant[]
  visible: boolean
  featured: boolean
  pickupOnly: boolean
  /** Null for the shop's. */
  lowStock: number | null
}

import type { Department } from '@vitrina/shared/catalog/catalog-terms'
import type { RichText } from '@vitrina/shared/content/rich-text'
import type { Localized } from '@vitrina/shared/i18n/locales'
import type { MovementReason } from '@vitrina/shared/stock/stock-schemas'
import type { Collection, Db, ObjectId } from 'mongodb'
import type { Payload } from 'payload'
import type { Media } from '../payload-types'

// Documents as MongoDB holds them: both languages at once, and relations as ObjectIds.

interface Timestamps {
  createdAt: Date
  updatedAt: Date
}

export interface StoredVariant {
  id: string
  sku?: string | null
  price: number
  compareAtPrice?: number | null
  optionValues?: ObjectId[]
}

export interface StoredProduct extends Timestamps {
  number: number
  handle: string
  name?: Localized
  description?: Localized<RichText>
  category: ObjectId
  images?: { image?: ObjectId | null; color?: ObjectId | null }[]
  options?: ObjectId[]
  variants: StoredVariant[]
  visible: boolean
  featured: boolean
  demo?: boolean
}

export interface StoredCategory {
  slug: string
  name?: Localized
  shortName?: Localized
  department: Department
  sortOrder: number
  sizeGuide?: ObjectId | null
}

export interface StoredOptionValue {
  option: ObjectId
  key: string
  label?: Localized
  swatch?: string | null
  sortOrder: number
}

export interface StoredMedia extends Pick<Media, 'filename' | 'width' | 'height' | 'sizes'> {
  alt?: Localized
}

export interface StoredStockLevel extends Timestamps {
  variantId: string
  product: ObjectId
  tracked: boolean
  quantity: number
}

export interface StoredMovement extends Timestamps {
  variantId: string
  product: ObjectId
  delta: number
  quantityAfter: number
  reason: MovementReason
  order?: ObjectId
  user?: ObjectId
  note?: string | null
}

export interface StoredDiscount {
  active: boolean
  uses: number
  maxUses?: number | null
  maxUsesPerCustomer?: number | null
}

interface Stored {
  discounts: StoredDiscount
  products: StoredProduct
  categories: StoredCategory
  options: { key: string; name?: Localized }
  'option-values': StoredOptionValue
  media: StoredMedia
  'stock-levels': StoredStockLevel
  'stock-movements': StoredMovement
  customers: Timestamps & { email: string; name: string; phone?: string | null }
}

export function database(payload: Payload): Db {
  return payload.db.connection.getClient().db(payload.db.connection.name)
}

/** The driver's view of a collection, for guarded updates and lean reads. It runs no hooks. */
export function stored<Slug extends keyof Stored>(
  payload: Payload,
  slug: Slug,
): Collection<Stored[Slug]> {
  return database(payload).collection(slug)
}

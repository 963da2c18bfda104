import type { Department } from '@vitrina/shared/catalog/catalog-terms'
import type { Locale, Localized } from '@vitrina/shared/i18n/locales'
import type { Rating } from '@vitrina/shared/reviews/review-views'
import type { Stock } from '@vitrina/shared/stock/stock-status'
import type { Collection } from 'mongodb'
import type { Payload } from 'payload'
import { database } from '../../lib/stored'
import type { Image } from '../media/pictures'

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

export interface ListedVariant {
  id: string
  sku: string | null
  price: number
  compareAtPrice: number | null
  /** Value keys by option key. */
  options: Record<string, string>
  stock: Stock
  inStock: boolean
}

/**
 * All that a list needs of one product, in both languages. It is derived: written in the same
 * transaction as its sources, and rebuilt from them at any time by `rebuildListings`.
 */
export interface Listing {
  /** The product's number. */
  _id: number
  product: string
  visible: boolean
  featured: boolean
  listedAt: Date
  name: Localized
  sortName: Record<Locale, string>
  category: ListedCategory
  /** The lowest price of the variants that have one. */
  price: number
  stock: Stock
  rating: Rating | null
  images: (Image & { color: string | null })[]
  options: ListedOption[]
  variants: ListedVariant[]
}

export function listings(payload: Payload): Collection<Listing> {
  return database(payload).collection('listings')
}

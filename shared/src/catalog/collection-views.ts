import type { Picture } from '../platform/picture'
import type { SearchTexts } from '../platform/search-texts'

/** `GET /api/shop/collections/{slug}`, which a category's slug answers too. */
export interface CollectionView extends SearchTexts {
  kind: 'collection' | 'category'
  /** As it is now, which differs from the one that was asked for when that is a former one. */
  slug: string
  name: string
  /** Plain text. */
  description: string
  picture: Picture | null
}

export interface CollectionCard {
  slug: string
  name: string
  /** Its own, or else its first product's. */
  picture: Picture | null
  /** How many of its products shoppers see. */
  count: number
}

/** `GET /api/shop/collections`: those with a product to show, newest first. */
export interface CollectionList {
  items: CollectionCard[]
}

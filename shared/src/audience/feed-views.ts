import type { ProductView, VariantView } from '../catalog/catalog-views'
import type { AgeGroup, Gender } from '../catalog/feed-audience'
import type { SearchText } from '../platform/search-texts'

/** `GET /api/shop/sitemap`: all that is public and has a page of its own. */
export interface SitemapView {
  products: number[]
  /** These and the rest are slugs. */
  productSlugs: string[]
  collections: string[]
  categories: string[]
  pages: string[]
  posts: string[]
}

/** Who a product is for. Null where its category doesn't say and Google doesn't ask. */
export interface Wearer {
  gender: Gender | null
  ageGroup: AgeGroup | null
}

export interface FeedVariant extends VariantView {
  /** In grams, if it has one of its own. */
  weight: number | null
  /** For one unit, by each method that reaches every state: the most that anyone pays. */
  shipping: { service: string; price: number }[]
}

export interface FeedProduct
  extends Omit<ProductView, 'lowStock' | 'related' | SearchText>, Wearer {
  variants: FeedVariant[]
}

/** `GET /api/shop/feed`, which takes `locale`, `after` for the next batch, and `through` to end early. */
export interface FeedBatch {
  products: FeedProduct[]
  /** The `after` of the next batch, or null at the end. */
  next: number | null
}

/** The products with numbers over `after` and up to `through`, which one batch holds. */
export interface FeedPart {
  after: number
  through: number
  /** No other part has it, and it changes along with anything that the feed says of these. */
  version: string
}

/** Gives the `FeedPart`s that have something on show, in order. */
export const FEED_PARTS_PATH = '/internal/feed-parts'

import type { ProductView } from '../catalog/catalog-views'

/** `GET /api/shop/sitemap`: all that is public and has a page of its own. */
export interface SitemapView {
  products: number[]
  /** Slugs. */
  categories: string[]
  pages: string[]
  posts: string[]
}

export type FeedProduct = Omit<ProductView, 'related'>

/** `GET /api/shop/feed`, which takes `locale`, and `after` for the next batch. */
export interface FeedBatch {
  products: FeedProduct[]
  /** The `after` of the next batch, or null at the end. */
  next: number | null
}

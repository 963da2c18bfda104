import type { Page } from '../platform/page'
import type { ReviewStatus } from './review-terms'

export interface Rating {
  average: number
  count: number
}

export interface ReviewView {
  id: string
  /** A first name and an initial. Empty when the order had no usable name. */
  author: string
  stars: number
  text: string
  writtenAt: string
  demo: boolean
}

/** `GET /api/shop/products/{id}/reviews`: the approved ones, newest first. */
export type ReviewList = Page<ReviewView>

export interface ReviewableProduct {
  productId: number
  name: string
  /** Its buyer reviewed it from another order, and so can't from this one. */
  reviewedBefore: boolean
  review: { stars: number; text: string; status: ReviewStatus } | null
}

/** `GET` and `POST /api/shop/orders/{token}/reviews`. It lists nothing until the order allows reviews. */
export interface OrderReviews {
  author: string
  products: ReviewableProduct[]
}

/** A document of `/api/reviews`, with its product's number, slug and name. */
export interface StaffReview {
  id: string
  product: { number: number; slug: string; name: string }
  author?: string | null
  stars: number
  text?: string | null
  status: ReviewStatus
  demo?: boolean | null
  createdAt: string
}

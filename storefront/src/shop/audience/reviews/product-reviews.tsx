import type { Rating } from '@vitrina/shared/audience/review-views'
import { useDeferredValue, type ReactElement } from 'react'
import { useHydrated } from '~/lib/use-hydrated'
import { ReviewSection } from './review-section'

type ProductReviewsProps = { productId: number; rating: Rating | null }

/** A product without reviews shows nothing, and asks for none. */
export function ProductReviews({ productId, rating }: ProductReviewsProps): ReactElement | null {
  // Deferred, so that they don't lengthen the task that ends hydration.
  const isHydrated = useDeferredValue(useHydrated())
  if (!isHydrated || !rating) return null
  return <ReviewSection key={productId} productId={productId} rating={rating} />
}

import type { Rating } from '@vitrina/shared/audience/review-views'
import { lazy, Suspense, type ReactElement } from 'react'
import { useHydrated } from '~/lib/use-hydrated'

const ReviewSection = lazy(() => import('./review-section'))

type ProductReviewsProps = { productId: number; rating: Rating | null }

/** A product without reviews shows nothing, and loads nothing. */
export function ProductReviews({ productId, rating }: ProductReviewsProps): ReactElement {
  const isHydrated = useHydrated()
  return (
    <Suspense>
      {isHydrated && rating && (
        <ReviewSection key={productId} productId={productId} rating={rating} />
      )}
    </Suspense>
  )
}

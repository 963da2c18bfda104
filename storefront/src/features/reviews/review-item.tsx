import { chakra, Stack } from '@chakra-ui/react'
import type { ReviewView } from '@vitrina/shared/reviews/review-views'
import type { ReactElement } from 'react'
import { useLongDate } from '~/features/content/use-long-date'
import { useT } from '~/lib/use-t'
import { GivenStars } from './given-stars'

export function ReviewItem({ review }: { review: ReviewView }): ReactElement {
  const t = useT()
  const longDate = useLongDate()
  return (
    <Stack as="li" gap="2.5" py="6" borderTopWidth="1px" overflowWrap="anywhere">
      <GivenStars stars={review.stars} />
      {review.text && <chakra.p whiteSpace="pre-line">{review.text}</chakra.p>}
      <chakra.p fontSize="sm" color="fg.muted">
        <chakra.span color="fg" fontWeight="medium">
          {review.author || t('reviews.anonymous')}
        </chakra.span>
        {` · ${t(review.demo ? 'reviews.demo' : 'reviews.verified')} · `}
        <time dateTime={review.writtenAt}>{longDate(review.writtenAt)}</time>
      </chakra.p>
    </Stack>
  )
}

import { Box, chakra, Grid, Stack } from '@chakra-ui/react'
import type { Rating, ReviewList, ReviewView } from '@vitrina/shared/audience/review-views'
import { useState, type ReactElement } from 'react'
import useSWR from 'swr'
import { withQuery } from '~/lib/api'
import { useLongDate } from '~/lib/use-long-date'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { GivenStars } from '~/ui/given-stars'
import { LoadFailure } from '~/ui/load-failure'
import { Skeleton } from '~/ui/skeleton'
import { Stars } from '~/ui/stars'

function ReviewItem({ review }: { review: ReviewView }): ReactElement {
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

const PAGE_SIZE = 5

type ReviewSectionProps = { productId: number; rating: Rating }

export function ReviewSection({ productId, rating }: ReviewSectionProps): ReactElement {
  const t = useT()
  // `swr/infinite` would add a kilobyte to every product page.
  const [{ page, earlier }, turn] = useState({ page: 1, earlier: [] as ReviewView[] })
  const { data, error, mutate } = useSWR<ReviewList>(
    withQuery(`/api/shop/products/${productId}/reviews`, { page, limit: PAGE_SIZE }),
    { keepPreviousData: true },
  )
  // A review approved meanwhile pushes another onto the next page, where it would repeat.
  const reviews = [
    ...new Map([...earlier, ...(data?.items ?? [])].map((each) => [each.id, each])).values(),
  ]

  return (
    <Grid
      as="section"
      id="reviews"
      aria-labelledby="reviews-title"
      templateColumns={{ base: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) minmax(0, 2fr)' }}
      gap={{ base: '6', md: '14' }}
      mt={{ base: '14', md: '24' }}
    >
      <Stack gap="3">
        <chakra.h2 id="reviews-title" textStyle="title">
          {t('reviews.title')}
        </chakra.h2>
        <Stars rating={rating} />
        <p>{t('reviews.count', { count: rating.count })}</p>
        <chakra.p fontSize="sm" color="fg.muted">
          {t('reviews.howTo')}
        </chakra.p>
      </Stack>
      <Box>
        {!data && !error && <Skeleton h="32" />}
        <ul>
          {reviews.map((review) => (
            <ReviewItem key={review.id} review={review} />
          ))}
        </ul>
        {error && <LoadFailure headingAs="h3" title={t('reviews.failed')} onRetry={mutate} />}
        {!error && data && data.page < data.pages && (
          <Button
            variant="outline"
            loading={page > data.page}
            onClick={() => turn({ page: data.page + 1, earlier: reviews })}
          >
            {t('reviews.more')}
          </Button>
        )}
      </Box>
    </Grid>
  )
}

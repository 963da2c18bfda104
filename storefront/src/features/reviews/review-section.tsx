import { Box, chakra, Grid, Stack } from '@chakra-ui/react'
import type { Rating, ReviewList } from '@vitrina/shared/reviews/review-views'
import type { ReactElement } from 'react'
import useSWRInfinite from 'swr/infinite'
import { Stars } from '~/features/catalog/stars'
import { LoadFailure } from '~/features/errors/load-failure'
import { withQuery } from '~/lib/api'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { Skeleton } from '~/ui/skeleton'
import { ReviewItem } from './review-item'

const PAGE_SIZE = 5

type ReviewSectionProps = { productId: number; rating: Rating }

export default function ReviewSection({ productId, rating }: ReviewSectionProps): ReactElement {
  const t = useT()
  const { data, error, size, setSize, mutate } = useSWRInfinite<ReviewList>((index) =>
    withQuery(`/api/shop/products/${productId}/reviews`, { page: index + 1, limit: PAGE_SIZE }),
  )
  const last = data?.at(-1)
  // A review approved meanwhile pushes another onto the next page, where it would repeat.
  const reviews = new Map(data?.flatMap(({ items }) => items.map((item) => [item.id, item])))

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
          {[...reviews.values()].map((review) => (
            <ReviewItem key={review.id} review={review} />
          ))}
        </ul>
        {error && <LoadFailure headingAs="h3" title={t('reviews.failed')} onRetry={mutate} />}
        {!error && last && last.page < last.pages && (
          <Button
            variant="outline"
            loading={size > last.page}
            onClick={() => void setSize(last.page + 1)}
          >
            {t('reviews.more')}
          </Button>
        )}
      </Box>
    </Grid>
  )
}

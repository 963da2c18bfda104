import { Grid } from '@chakra-ui/react'
import { REVIEW_STATUSES } from '@vitrina/shared/audience/review-terms'
import type { StaffReview } from '@vitrina/shared/audience/review-views'
import type { ReactElement } from 'react'
import { live } from '~/admin/live/live'
import { ListFailure } from '~/admin/ui/list-failure'
import { useDocuments } from '~/admin/ui/use-documents'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { useUrlState } from '~/lib/use-url-state'
import { Chips } from '~/ui/chips'
import { EmptyState } from '~/ui/empty-state'
import { StarIcon } from '~/ui/icons'
import { PageHeading } from '~/ui/page'
import { Pagination } from '~/ui/pagination'
import { Skeleton } from '~/ui/skeleton'
import { ReviewCard } from './review-card'

const WITH_PRODUCT_NAME = {
  depth: 1,
  'select[order]': 'false',
  'select[customer]': 'false',
  'populate[products][name]': true,
  'populate[products][number]': true,
  'populate[products][slug]': true,
}

export function ReviewList(): ReactElement {
  const t = useT()
  const { params } = useUrlState()
  const status = REVIEW_STATUSES.find((each) => each === params.get('status')) ?? 'pending'
  const { data, error, mutate, filter, pathOf } = useDocuments<StaffReview>(
    'reviews',
    {
      'where[status][equals]': status,
      ...WITH_PRODUCT_NAME,
    },
    live('reviews'),
  )
  const choices = REVIEW_STATUSES.map((value) => ({ value, label: t(`moderation.list.${value}`) }))

  return (
    <>
      <PageMeta title={t('screen.reviews')} noIndex />
      <PageHeading title={t('screen.reviews')} description={t('moderation.description')} />
      <Chips
        label={t('moderation.status')}
        choices={choices}
        value={status}
        onChange={(chosen) => filter('status', chosen)}
      />
      <Grid templateColumns="minmax(0, 1fr)" mt="5">
        {error && <ListFailure title={t('moderation.loadFailed')} error={error} onRetry={mutate} />}
        {!data && !error && <Skeleton h="64" borderRadius="lg" />}
        {data?.items.length === 0 && (
          <EmptyState
            icon={<StarIcon size={32} />}
            title={t(`moderation.empty.${status}`)}
            description={t('moderation.emptyHint')}
          />
        )}
        <Grid
          as="ul"
          templateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }}
          gap="3"
        >
          {data?.items.map((review) => (
            <ReviewCard key={review.id} review={review} onChanged={mutate} />
          ))}
        </Grid>
      </Grid>
      {data && <Pagination page={data.page} pages={data.pages} pathOf={pathOf} />}
    </>
  )
}

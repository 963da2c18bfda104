import { invitesReviews } from '@vitrina/shared/audience/review-terms'
import type { ReactElement } from 'react'
import { useLoaderData, useParams, type LoaderFunctionArgs } from 'react-router-dom'
import { MoreMessages } from '~/lib/more-messages'
import { PageMeta } from '~/lib/page-meta'
import type { Loaded } from '~/lib/preload'
import { usePreloaded } from '~/lib/use-preloaded'
import { useT } from '~/lib/use-t'
import { ReviewInvitation } from '~/shop/audience/reviews/review-invitation'
import { loadOrder, type OrderPage } from '~/shop/sales/orders/load-order.server'
import { OrderDetails } from '~/shop/sales/orders/order-details'
import { ButtonLink } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { SearchIcon } from '~/ui/icons'
import { LoadFailure } from '~/ui/load-failure'
import { Page } from '~/ui/page'

function OrderNotFound(): ReactElement {
  const t = useT()
  return (
    <Page>
      <PageMeta title={t('order.notFound.title')} noIndex />
      <EmptyState
        headingAs="h1"
        icon={<SearchIcon size={32} />}
        title={t('order.notFound.title')}
        description={t('order.notFound.description')}
      >
        <ButtonLink to="/orders">{t('order.find.title')}</ButtonLink>
      </EmptyState>
    </Page>
  )
}

export function loader(args: LoaderFunctionArgs): Promise<Loaded<OrderPage>> {
  return loadOrder(args, { isForm: false })
}

export default function OrderRoute(): ReactElement {
  const t = useT()
  const { token = '' } = useParams()
  const { order: loaded, messages } = useLoaderData<OrderPage>()
  const { data: order, error, mutate } = usePreloaded(loaded)

  if (loaded.isMissing || error?.code === 'not_found') return <OrderNotFound />

  const title = order ? t('order.title', { number: String(order.number) }) : t('order.failed')
  return (
    <Page maxW="6xl">
      <PageMeta title={title} noIndex />
      {order ? (
        <MoreMessages json={messages}>
          <OrderDetails
            key={token}
            order={order}
            token={token}
            cacheKey={loaded.key}
            refresh={mutate}
          >
            {invitesReviews(order) && <ReviewInvitation token={token} />}
          </OrderDetails>
        </MoreMessages>
      ) : (
        <LoadFailure headingAs="h1" title={title} onRetry={mutate} />
      )}
    </Page>
  )
}

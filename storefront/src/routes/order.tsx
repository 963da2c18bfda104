import type { OrderView } from '@vitrina/shared/orders/order-views'
import type { ReactElement } from 'react'
import { useLoaderData, useParams, type LoaderFunctionArgs } from 'react-router'
import { LoadFailure } from '~/features/errors/load-failure'
import { OrderDetails } from '~/features/orders/order-details'
import { OrderNotFound } from '~/features/orders/order-not-found'
import { orderPath } from '~/features/orders/use-live-order'
import { PageMeta } from '~/lib/page-meta'
import { preload, withStatusOf, type Loaded, type Preloaded } from '~/lib/preload'
import { usePreloaded } from '~/lib/use-preloaded'
import { useT } from '~/lib/use-t'
import { Page } from '~/ui/page'

type OrderPage = { order: Preloaded<OrderView> }

export async function loader({ request, params }: LoaderFunctionArgs): Promise<Loaded<OrderPage>> {
  const order = await preload<OrderView>(request, orderPath(params.token ?? ''))
  return withStatusOf(order, { order })
}

export default function OrderRoute(): ReactElement {
  const t = useT()
  const { token = '' } = useParams()
  const loaded = useLoaderData<OrderPage>().order
  const { data: order, error, mutate } = usePreloaded(loaded)

  if (loaded.isMissing || error?.code === 'not_found') return <OrderNotFound />

  const title = order ? t('order.title', { number: String(order.number) }) : t('order.failed')
  return (
    <Page maxW="6xl">
      <PageMeta title={title} noIndex />
      {order ? (
        <OrderDetails
          key={token}
          order={order}
          token={token}
          cacheKey={loaded.key}
          refresh={mutate}
        />
      ) : (
        <LoadFailure headingAs="h1" title={title} onRetry={mutate} />
      )}
    </Page>
  )
}

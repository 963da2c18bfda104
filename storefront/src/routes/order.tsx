import type { OrderView } from '@vitrina/shared/orders/order-views'
import type { ReactElement } from 'react'
import { useLoaderData, useParams, type LoaderFunctionArgs } from 'react-router'
import { LoadFailure } from '~/features/errors/load-failure'
import { NotFound } from '~/features/errors/not-found'
import { OrderDetails } from '~/features/orders/order-details'
import { PageMeta } from '~/lib/page-meta'
import { preload, withStatusOf, type Loaded, type Preloaded } from '~/lib/preload'
import { usePreloaded } from '~/lib/use-preloaded'
import { useT } from '~/lib/use-t'
import { Page } from '~/ui/page'

type OrderPage = { order: Preloaded<OrderView> }

export async function loader({ request, params }: LoaderFunctionArgs): Promise<Loaded<OrderPage>> {
  const token = encodeURIComponent(params.token ?? '')
  const order = await preload<OrderView>(request, `/api/shop/orders/${token}`)
  return withStatusOf(order, { order })
}

export default function OrderRoute(): ReactElement {
  const t = useT()
  const { token = '' } = useParams()
  const loaded = useLoaderData<OrderPage>().order
  const { data: order, error, mutate } = usePreloaded(loaded)

  if (loaded.isMissing || error?.code === 'not_found')
    return (
      <NotFound title={t('order.notFound.title')} description={t('order.notFound.description')} />
    )

  const title = order ? t('order.title', { number: String(order.number) }) : t('order.failed')
  return (
    <Page maxW="6xl">
      <PageMeta title={title} noIndex />
      {order ? (
        <OrderDetails order={order} token={token} />
      ) : (
        <LoadFailure headingAs="h1" title={title} onRetry={mutate} />
      )}
    </Page>
  )
}

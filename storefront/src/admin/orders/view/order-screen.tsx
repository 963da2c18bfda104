import type { ReactElement } from 'react'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { EmptyState } from '~/ui/empty-state'
import { BagIcon, ChevronLeftIcon } from '~/ui/icons'
import { TextLink } from '~/ui/text-link'
import { ListFailure } from '../../ui/list-failure'
import { Waiting } from '../../ui/waiting'
import { useOrder } from '../use-order'
import { OrderDetails } from './order-details'

export function OrderScreen({ number }: { number: number }): ReactElement {
  const t = useT()
  const { data: order, error, mutate } = useOrder(number)
  const isMissing = error?.code === 'not_found'
  return (
    <>
      <PageMeta title={order ? t('staffOrder.title', { number }) : t('orders.title')} noIndex />
      <TextLink
        to="/admin/orders"
        variant="quiet"
        display="inline-flex"
        alignItems="center"
        gap="1"
        minH="touch"
        mt="-3"
        color="fg.muted"
        fontSize="sm"
      >
        <ChevronLeftIcon size={16} />
        {t('orders.title')}
      </TextLink>
      {isMissing && (
        <EmptyState
          headingAs="h1"
          icon={<BagIcon size={32} />}
          title={t('staffOrder.missing')}
          description={t('staffOrder.missingHint')}
        />
      )}
      {error && !isMissing && (
        <ListFailure
          title={t('staffOrder.loadFailed')}
          error={error}
          action={t('staffOrder.refresh')}
          onRetry={mutate}
        />
      )}
      {order ? <OrderDetails order={order} /> : !error && <Waiting />}
    </>
  )
}

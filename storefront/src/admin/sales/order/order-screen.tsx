import { adminOrderPath } from '@vitrina/shared/platform/admin-paths'
import type { FC, ReactElement } from 'react'
import { BackLink } from '~/admin/ui/back-link'
import { ListFailure } from '~/admin/ui/list-failure'
import { Waiting } from '~/admin/ui/waiting'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { EmptyState } from '~/ui/empty-state'
import { BagIcon } from '~/ui/icons'
import { useOrder, type OrderProps } from '../orders/use-order'

type OrderScreenProps = { number: number; backTo?: 'list' | 'order'; view: FC<OrderProps> }

/** Loads an order for one of its views. */
export function OrderScreen({
  number,
  backTo = 'list',
  view: View,
}: OrderScreenProps): ReactElement {
  const t = useT()
  const { data: order, error, mutate } = useOrder(number)
  const isMissing = error?.code === 'not_found'
  return (
    <>
      <PageMeta title={order ? t('staffOrder.title', { number }) : t('orders.title')} noIndex />
      {backTo === 'order' && order ? (
        <BackLink to={adminOrderPath(number)}>{t('staffOrder.title', { number })}</BackLink>
      ) : (
        <BackLink to="/admin/orders">{t('orders.title')}</BackLink>
      )}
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
      {order ? <View order={order} /> : !error && <Waiting />}
    </>
  )
}

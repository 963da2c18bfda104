import { Grid } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { BackLink } from '~/admin/ui/back-link'
import { ListFailure } from '~/admin/ui/list-failure'
import { Waiting } from '~/admin/ui/waiting'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { useUrlState } from '~/lib/use-url-state'
import { EmptyState } from '~/ui/empty-state'
import { Printout, Slip } from '../order/packing-slip'
import { PickingList } from './picking-list'
import { useBatch } from './use-batch'

/** One picking list, then each order's slip on a page of its own. */
export function PrintBatch(): ReactElement {
  const t = useT()
  const { data, error, mutate } = useBatch(useUrlState().params.get('numbers') || '0')
  const orders = data?.items
  return (
    <>
      <PageMeta title={t('batch.printTitle')} noIndex />
      <BackLink to="/admin/orders">{t('orders.title')}</BackLink>
      {error && <ListFailure title={t('orders.loadFailed')} error={error} onRetry={mutate} />}
      {!orders && !error && <Waiting />}
      {orders?.length === 0 && (
        <EmptyState headingAs="h1" title={t('batch.none')} description={t('batch.noneHint')} />
      )}
      {orders && orders.length > 0 && (
        <Printout title={t('batch.printTitle')}>
          <Grid
            templateColumns="minmax(0, 1fr)"
            gap="6"
            _print={{ display: 'block', '& > * + *': { breakBefore: 'page' } }}
          >
            <PickingList orders={orders} />
            {orders.map((order) => (
              <Slip key={order.number} order={order} />
            ))}
          </Grid>
        </Printout>
      )}
    </>
  )
}

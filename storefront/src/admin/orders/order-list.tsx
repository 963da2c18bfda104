import { Grid } from '@chakra-ui/react'
import { ORDER_STATUSES } from '@vitrina/shared/orders/order-states'
import type { StaffOrderList } from '@vitrina/shared/orders/staff-views'
import type { ReactElement } from 'react'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { EmptyState } from '~/ui/empty-state'
import { BagIcon } from '~/ui/icons'
import { PageHeading } from '~/ui/page'
import { Pagination } from '~/ui/pagination'
import { Select } from '~/ui/select'
import { ListFailure } from '../ui/list-failure'
import { SearchBox } from '../ui/search-box'
import { useList } from '../ui/use-list'
import { OrderTable } from './order-table'

const REFRESH_MS = 5000

export function OrderList(): ReactElement {
  const t = useT()
  const { data, error, mutate, query, filter, pathOf } = useList<StaffOrderList>(
    '/api/staff/orders',
    { refreshInterval: REFRESH_MS },
  )
  const emptiness = query.q || query.status ? 'noMatch' : 'empty'

  return (
    <>
      <PageMeta title={t('orders.title')} noIndex />
      <PageHeading
        title={t('orders.title')}
        description={data ? t('orders.count', { count: data.total }) : t('common.loading')}
      />
      <Grid templateColumns={{ md: '1fr 14rem' }} gap="3" mb="5">
        <SearchBox
          label={t('orders.search')}
          value={query.q ?? ''}
          onSearch={(text) => filter('q', text)}
        />
        <Select
          aria-label={t('orders.status')}
          value={query.status ?? ''}
          onChange={({ target }) => filter('status', target.value)}
        >
          <option value="">{t('orders.allStatuses')}</option>
          {ORDER_STATUSES.map((status) => (
            <option key={status} value={status}>
              {t(`orderStatus.${status}`)}
            </option>
          ))}
        </Select>
      </Grid>
      {error && (
        <ListFailure
          title={t('orders.loadFailed')}
          error={error}
          action={t('orders.refresh')}
          onRetry={mutate}
        />
      )}
      {data?.total === 0 ? (
        <EmptyState
          icon={<BagIcon size={32} />}
          title={t(`orders.${emptiness}`)}
          description={t(`orders.${emptiness}Hint`)}
        />
      ) : (
        (data || !error) && <OrderTable rows={data?.items} />
      )}
      {data && <Pagination page={data.page} pages={data.pages} pathOf={pathOf} />}
    </>
  )
}

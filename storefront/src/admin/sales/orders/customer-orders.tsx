import { chakra } from '@chakra-ui/react'
import type { StaffOrderList } from '@vitrina/shared/sales/staff-views'
import type { ReactElement } from 'react'
import { live } from '~/admin/live/live'
import type { CustomerProps } from '~/admin/people/customers/use-customer'
import { ListFailure } from '~/admin/ui/list-failure'
import { Muted } from '~/admin/ui/panel'
import { useList } from '~/admin/ui/use-list'
import { withQuery } from '~/lib/api'
import { useT } from '~/lib/use-t'
import { Pagination } from '~/ui/pagination'
import { OrderTable } from './order-table'

const ORDERS_A_PAGE = 10

export function CustomerOrders({ customer }: CustomerProps): ReactElement {
  const t = useT()
  const { data, error, mutate, pathOf } = useList<StaffOrderList>(
    withQuery('/api/staff/orders', { customer: customer.id, limit: ORDERS_A_PAGE }),
    live('orders'),
  )
  return (
    <div>
      <chakra.h2 mt="2" mb="3" textStyle="heading">
        {t('customers.orders')}
      </chakra.h2>
      {error && (
        <ListFailure
          title={t('orders.loadFailed')}
          error={error}
          action={t('orders.refresh')}
          onRetry={mutate}
        />
      )}
      {data?.total === 0 ? (
        <Muted>{t('orders.empty')}</Muted>
      ) : (
        (data || !error) && <OrderTable rows={data?.items} />
      )}
      {data && <Pagination page={data.page} pages={data.pages} pathOf={pathOf} />}
    </div>
  )
}

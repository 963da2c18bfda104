import { Flex } from '@chakra-ui/react'
import type { StaffOrderList } from '@vitrina/shared/sales/staff-views'
import type { Dispatch, FC, ReactElement, SetStateAction } from 'react'
import { live } from '~/admin/live/live'
import { ListFailure } from '~/admin/ui/list-failure'
import { useList, type List } from '~/admin/ui/use-list'
import { withQuery } from '~/lib/api'
import { createLocalStore, useLocalStore } from '~/lib/local-store'
import { PageMeta } from '~/lib/page-meta'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { ButtonAnchor, ButtonLink } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { BagIcon, PlusIcon } from '~/ui/icons'
import { PageHeading } from '~/ui/page'
import { Pagination } from '~/ui/pagination'
import { OrderFilters } from './order-filters'
import { OrderTable } from './order-table'

/** The ticks outlast a look at an order, and a phone that reloads this tab after printing. */
const ticked = createLocalStore<number[]>({
  key: 'vitrina.ticked-orders',
  empty: [],
  parse: (stored) => (Array.isArray(stored) ? stored.filter(Number.isInteger) : []),
})

function setNumbers(next: SetStateAction<number[]>): void {
  ticked.set(Array.isArray(next) ? next : next(ticked.get()))
}

export type SelectedOrders = {
  list: List<StaffOrderList>
  /** They stay ticked on other pages and under other filters, since new orders move the rows. */
  numbers: number[]
  onChange: Dispatch<SetStateAction<number[]>>
}

export function OrderList({ actions: Actions }: { actions: FC<SelectedOrders> }): ReactElement {
  const t = useT()
  const locale = useLocale()
  const list = useList<StaffOrderList>('/api/staff/orders', live('orders'))
  const { data, error, mutate, pathOf } = list
  const { page: _page, ...filters } = list.query
  const emptiness = Object.keys(filters).length > 0 ? 'noMatch' : 'empty'
  const numbers = useLocalStore(ticked)
  const toggle = (number: number): void =>
    setNumbers(
      numbers.includes(number) ? numbers.filter((each) => each !== number) : [...numbers, number],
    )

  return (
    <>
      <PageMeta title={t('orders.title')} noIndex />
      <PageHeading
        title={t('orders.title')}
        description={
          data ? t('orders.count', { count: data.total }) : !error && t('common.loading')
        }
      >
        <Flex wrap="wrap" gap="2">
          {Boolean(data?.total) && (
            <ButtonAnchor
              href={withQuery('/api/staff/order-export', { ...filters, locale })}
              download
              variant="outline"
            >
              {t('orders.export')}
            </ButtonAnchor>
          )}
          <ButtonLink to="/admin/sale">
            <PlusIcon />
            {t('counter.title')}
          </ButtonLink>
        </Flex>
      </PageHeading>
      <OrderFilters list={list} />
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
        (data || !error) && <OrderTable rows={data?.items} selection={{ numbers, toggle }} />
      )}
      {data && <Pagination page={data.page} pages={data.pages} pathOf={pathOf} />}
      <Actions list={list} numbers={numbers} onChange={setNumbers} />
    </>
  )
}

import { Box } from '@chakra-ui/react'
import type { CustomerList as Customers } from '@vitrina/shared/people/customer-views'
import type { ReactElement } from 'react'
import { ListFailure } from '~/admin/ui/list-failure'
import { SearchBox } from '~/admin/ui/search-box'
import { useList } from '~/admin/ui/use-list'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { EmptyState } from '~/ui/empty-state'
import { UserIcon } from '~/ui/icons'
import { PageHeading } from '~/ui/page'
import { Pagination } from '~/ui/pagination'
import { CustomerTable } from './customer-table'

export function CustomerList(): ReactElement {
  const t = useT()
  const { data, error, mutate, query, filter, pathOf } = useList<Customers>('/api/staff/customers')
  const emptiness = query.q ? 'noMatch' : 'empty'
  return (
    <>
      <PageMeta title={t('customers.title')} noIndex />
      <PageHeading
        title={t('customers.title')}
        description={
          data ? t('customers.count', { count: data.total }) : !error && t('common.loading')
        }
      />
      <Box mb="5">
        <SearchBox
          label={t('customers.search')}
          value={query.q ?? ''}
          onSearch={(text) => filter('q', text)}
        />
      </Box>
      {error && (
        <ListFailure
          title={t('customers.loadFailed')}
          error={error}
          action={t('common.retry')}
          onRetry={mutate}
        />
      )}
      {data?.total === 0 ? (
        <EmptyState
          icon={<UserIcon size={32} />}
          title={t(`customers.${emptiness}`)}
          description={t(`customers.${emptiness}Hint`)}
        />
      ) : (
        (data || !error) && <CustomerTable rows={data?.items} />
      )}
      {data && <Pagination page={data.page} pages={data.pages} pathOf={pathOf} />}
    </>
  )
}

import { Box, Flex } from '@chakra-ui/react'
import type { CustomerList as Customers } from '@vitrina/shared/people/customer-views'
import type { ReactElement } from 'react'
import { ListFailure } from '~/admin/ui/list-failure'
import { SearchBox } from '~/admin/ui/search-box'
import { useList } from '~/admin/ui/use-list'
import { withQuery } from '~/lib/api'
import { PageMeta } from '~/lib/page-meta'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { ButtonAnchor, ButtonLink } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { UserIcon } from '~/ui/icons'
import { PageHeading } from '~/ui/page'
import { Pagination } from '~/ui/pagination'
import { CustomerTable } from './customer-table'

export function CustomerList(): ReactElement {
  const t = useT()
  const locale = useLocale()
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
      >
        <Flex wrap="wrap" gap="2">
          <ButtonLink to="/admin/customers/import" variant="outline">
            {t('importScreen.open')}
          </ButtonLink>
          {Boolean(data?.total) && (
            <ButtonAnchor
              href={withQuery('/api/staff/customer-export', { q: query.q, locale })}
              download
              variant="outline"
            >
              {t('customers.exportList')}
            </ButtonAnchor>
          )}
        </Flex>
      </PageHeading>
      <Box mb="5">
        <SearchBox
          label={t('customers.search')}
          value={query.q ?? ''}
          onSearch={(text) => filter('q', text)}
        />
      </Box>
      {error && <ListFailure title={t('customers.loadFailed')} error={error} onRetry={mutate} />}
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

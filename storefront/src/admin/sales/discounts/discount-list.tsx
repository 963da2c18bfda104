import { Box } from '@chakra-ui/react'
import type { Page } from '@vitrina/shared/platform/page'
import type { DiscountRow } from '@vitrina/shared/sales/staff-discounts'
import { useState, type ReactElement } from 'react'
import { TagIcon } from '~/admin/ui/icons'
import { ListFailure } from '~/admin/ui/list-failure'
import { SearchBox } from '~/admin/ui/search-box'
import { useList } from '~/admin/ui/use-list'
import { PageMeta } from '~/lib/page-meta'
import { useSite } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { PlusIcon } from '~/ui/icons'
import { PageHeading } from '~/ui/page'
import { Pagination } from '~/ui/pagination'
import { DiscountDialog, NewDiscountDialog, type Opened } from './discount-dialog'
import { DISCOUNTS_PATH } from './discount-form'
import { DiscountTable } from './discount-table'

/** So many are found at a glance. */
const FEW = 8

export function DiscountList(): ReactElement {
  const t = useT()
  const site = useSite()
  const { data, error, mutate, query, filter, pathOf } = useList<Page<DiscountRow>>(DISCOUNTS_PATH)
  const [opened, open] = useState<Opened | 'new'>()
  const closing = site && {
    site,
    onClose: () => open(undefined),
    onSaved: () => {
      open(undefined)
      void mutate()
    },
  }

  return (
    <>
      <PageMeta title={t('screen.discounts')} noIndex />
      <PageHeading title={t('screen.discounts')} description={t('discounts.rule')}>
        <Button onClick={() => open('new')}>
          <PlusIcon />
          {t('discounts.new')}
        </Button>
      </PageHeading>
      {((data?.total ?? 0) > FEW || query.q) && (
        <Box mb="4">
          <SearchBox
            label={t('discounts.search')}
            value={query.q ?? ''}
            onSearch={(text) => filter('q', text)}
          />
        </Box>
      )}
      {error && <ListFailure title={t('discounts.loadFailed')} error={error} onRetry={mutate} />}
      {data?.items.length === 0 ? (
        <EmptyState
          icon={<TagIcon size={32} />}
          title={t(query.q ? 'report.noMatch' : 'discounts.empty')}
          description={t('discounts.emptyHint')}
        />
      ) : (
        (data || !error) && <DiscountTable rows={data?.items} onOpen={open} onChanged={mutate} />
      )}
      {data && <Pagination page={data.page} pages={data.pages} pathOf={pathOf} />}
      {closing &&
        opened &&
        (opened === 'new' ? (
          <NewDiscountDialog {...closing} />
        ) : (
          <DiscountDialog {...opened} {...closing} />
        ))}
    </>
  )
}

import { chakra, Stack } from '@chakra-ui/react'
import { PACE_DAYS, type ReorderList, type ReorderRow } from '@vitrina/shared/catalog/stockroom'
import type { ReactElement } from 'react'
import { live } from '~/admin/live/live'
import { DataTable, type Column } from '~/admin/ui/data-table'
import { ListFailure } from '~/admin/ui/list-failure'
import { Muted } from '~/admin/ui/panel'
import { SearchBox } from '~/admin/ui/search-box'
import { useList } from '~/admin/ui/use-list'
import { withQuery } from '~/lib/api'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { EmptyState } from '~/ui/empty-state'
import { HangerIcon } from '~/ui/icons'
import { Pagination } from '~/ui/pagination'
import { TextLink } from '~/ui/text-link'

const SOON_DAYS = 14

const CARD = {
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  gridTemplateAreas: '"variant left" "sold stock"',
}

export function Reorders(): ReactElement {
  const t = useT()
  const { data, error, mutate, query, filter, pathOf } = useList<ReorderList>(
    '/api/staff/stockroom/reorder',
    live('stock'),
  )
  const columns: Column<ReorderRow>[] = [
    {
      key: 'variant',
      header: t('products.product'),
      cell: ({ name, variantName, sku, waiting }) => (
        <chakra.div overflowWrap="anywhere">
          <chakra.p fontWeight="medium">{name}</chakra.p>
          <Muted>{[variantName, sku].filter(Boolean).join(' · ')}</Muted>
          {waiting > 0 && (
            <TextLink to={withQuery('/admin/audience', { q: name })}>
              {t('audience.waiting.count', { count: waiting })}
            </TextLink>
          )}
        </chakra.div>
      ),
    },
    {
      key: 'sold',
      header: t('reorder.pace'),
      cell: ({ sold, days }) => t('reorder.sold', { sold, days }),
    },
    {
      key: 'stock',
      header: t('products.stock'),
      align: 'end',
      cell: ({ stock }) => t('products.units', { count: stock }),
    },
    {
      key: 'left',
      header: t('reorder.lasts'),
      align: 'end',
      cell: ({ daysLeft: days }) => (
        <Badge tone={days === 0 ? 'danger' : days <= SOON_DAYS ? 'warning' : 'neutral'}>
          {t('reorder.days', { days })}
        </Badge>
      ),
    },
  ]

  return (
    <>
      <Stack gap="4">
        <Muted fontSize="sm">{t('reorder.hint', { days: PACE_DAYS })}</Muted>
        <SearchBox
          label={t('counter.search')}
          value={query.q ?? ''}
          onSearch={(text) => filter('q', text)}
        />
        {error && <ListFailure title={t('counter.loadFailed')} error={error} onRetry={mutate} />}
        {data?.total === 0 ? (
          <EmptyState
            icon={<HangerIcon size={32} />}
            title={t(query.q ? 'report.noMatch' : 'reorder.empty')}
            description={t('reorder.emptyHint', { days: PACE_DAYS })}
          />
        ) : (
          (data || !error) && (
            <DataTable
              label={t('stockroom.reorder')}
              columns={columns}
              rows={data?.items}
              keyOf={({ variantId }) => variantId}
              card={CARD}
            />
          )
        )}
      </Stack>
      {data && <Pagination page={data.page} pages={data.pages} pathOf={pathOf} />}
    </>
  )
}

import { Box, chakra } from '@chakra-ui/react'
import {
  ACTIVITY_KINDS,
  type ActivityEntry,
  type ActivityList as Entries,
} from '@vitrina/shared/platform/activity'
import { adminOrderPath } from '@vitrina/shared/platform/admin-paths'
import type { ReactElement } from 'react'
import { DataTable, type Column } from '~/admin/ui/data-table'
import { ListFailure } from '~/admin/ui/list-failure'
import { useList } from '~/admin/ui/use-list'
import { PageMeta } from '~/lib/page-meta'
import { useLocale } from '~/lib/use-locale'
import { useMoment } from '~/lib/use-moment'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { EmptyState } from '~/ui/empty-state'
import { PageHeading } from '~/ui/page'
import { Pagination } from '~/ui/pagination'
import { Select } from '~/ui/select'
import { TextLink } from '~/ui/text-link'
import { useDescribeChange } from './use-describe-change'

const QUIET = { color: 'fg.muted', fontSize: 'xs' }
const CARD = {
  gridTemplateAreas: '"what" "change" "who" "when"',
  gridTemplateColumns: 'minmax(0, 1fr)',
}

function useColumns(): Column<ActivityEntry>[] {
  const t = useT()
  const locale = useLocale()
  const moment = useMoment()
  const describe = useDescribeChange()
  return [
    {
      key: 'what',
      header: t('activity.what'),
      cell: ({ kind, subject, subjects, changes }) => (
        <>
          <Badge me="2">{t(`activity.kind.${kind}`)}</Badge>
          {kind === 'order' || (kind === 'discount' && changes[0]?.what === 'manual') ? (
            <TextLink to={adminOrderPath(subject)}>#{subject}</TextLink>
          ) : (
            (subjects?.[locale] ?? subject)
          )}
        </>
      ),
    },
    {
      key: 'change',
      header: t('activity.change'),
      cell: ({ kind, changes }) =>
        changes.map((change, index) => <chakra.p key={index}>{describe(kind, change)}</chakra.p>),
    },
    {
      key: 'who',
      header: t('activity.who'),
      inCard: QUIET,
      cell: ({ by, kind, changes }) =>
        by ??
        t(
          kind === 'erasure' && changes[0]?.what === 'account'
            ? 'activity.themselves'
            : 'activity.server',
        ),
    },
    {
      key: 'when',
      header: t('activity.when'),
      inCard: QUIET,
      cell: ({ at }) => moment(at),
    },
  ]
}

export function ActivityList(): ReactElement {
  const t = useT()
  const columns = useColumns()
  const { data, error, mutate, query, filter, pathOf } = useList<Entries>('/api/staff/activity')
  return (
    <Box overflowWrap="anywhere">
      <PageMeta title={t('screen.activity')} noIndex />
      <PageHeading title={t('screen.activity')} description={t('activity.intro')} />
      <Box maxW={{ md: '56' }} mb="5">
        <Select
          aria-label={t('activity.what')}
          value={query.kind ?? ''}
          onChange={({ target }) => filter('kind', target.value)}
        >
          <option value="">{t('activity.everything')}</option>
          {ACTIVITY_KINDS.map((kind) => (
            <option key={kind} value={kind}>
              {t(`activity.kind.${kind}`)}
            </option>
          ))}
        </Select>
      </Box>
      {error && (
        <ListFailure
          title={t('activity.loadFailed')}
          error={error}
          action={t('activity.refresh')}
          onRetry={mutate}
        />
      )}
      {data?.total === 0 ? (
        <EmptyState title={t('activity.empty')} />
      ) : (
        (data || !error) && (
          <DataTable
            label={t('screen.activity')}
            columns={columns}
            rows={data?.items}
            keyOf={({ id }) => id}
            card={CARD}
          />
        )
      )}
      {data && <Pagination page={data.page} pages={data.pages} pathOf={pathOf} />}
    </Box>
  )
}

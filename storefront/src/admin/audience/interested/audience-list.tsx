import { Stack } from '@chakra-ui/react'
import type { Page } from '@vitrina/shared/platform/page'
import type { ReactElement, ReactNode } from 'react'
import { ListFailure } from '~/admin/ui/list-failure'
import { Muted } from '~/admin/ui/panel'
import { SearchBox } from '~/admin/ui/search-box'
import type { List } from '~/admin/ui/use-list'
import { Waiting } from '~/admin/ui/waiting'
import { useT } from '~/lib/use-t'
import { EmptyState } from '~/ui/empty-state'
import { MailIcon } from '~/ui/more-icons'
import { Pagination } from '~/ui/pagination'

export const AUDIENCE_TABS = ['waiting', 'unfinished', 'newsletter'] as const

type AudienceListProps<Data> = {
  tab: (typeof AUDIENCE_TABS)[number]
  list: List<Data>
  hint: ReactNode
  children: ReactNode
}

/** What the three lists have around their rows. */
export function AudienceList<Data extends Page<unknown>>({
  tab,
  list,
  hint,
  children,
}: AudienceListProps<Data>): ReactElement {
  const t = useT()
  const { data, error, mutate, query, filter, pathOf } = list
  return (
    <>
      <Stack gap="4">
        <Muted fontSize="sm" maxW="prose">
          {hint}
        </Muted>
        <SearchBox
          label={t(`audience.${tab}.search`)}
          value={query.q ?? ''}
          onSearch={(text) => filter('q', text)}
        />
        {error && <ListFailure title={t('audience.loadFailed')} error={error} onRetry={mutate} />}
        {!data && !error && <Waiting />}
        {data?.total === 0 ? (
          <EmptyState
            icon={<MailIcon size={32} />}
            title={t(query.q ? 'report.noMatch' : `audience.${tab}.empty`)}
          />
        ) : (
          children
        )}
      </Stack>
      {data && <Pagination page={data.page} pages={data.pages} pathOf={pathOf} />}
    </>
  )
}

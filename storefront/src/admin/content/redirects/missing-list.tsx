import { chakra, Flex } from '@chakra-ui/react'
import type { MissingPage } from '@vitrina/shared/content/redirect-views'
import type { ReactElement } from 'react'
import { DataTable, type Column } from '~/admin/ui/data-table'
import { PagesIcon } from '~/admin/ui/icons'
import { Muted } from '~/admin/ui/panel'
import { useDocumentChange } from '~/admin/ui/use-document-change'
import { useMoment } from '~/lib/use-moment'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'

type Handlers = { onRedirect: (from: string) => void; onChanged: () => Promise<unknown> }

function Actions({
  page: { id, path },
  onRedirect,
  onChanged,
}: Handlers & { page: MissingPage }): ReactElement {
  const t = useT()
  const { isBusy, remove } = useDocumentChange(`/api/staff/missing-pages/${id}`, onChanged)
  return (
    <Flex justify={{ md: 'end' }} gap="2">
      <Button
        variant="outline"
        size="sm"
        aria-label={t('links.missing.redirectNamed', { path })}
        onClick={() => onRedirect(path)}
      >
        {t('links.missing.redirect')}
      </Button>
      <Button
        variant="ghost"
        size="sm"
        aria-label={t('links.missing.dismissNamed', { path })}
        loading={isBusy}
        onClick={() => remove(t('links.missing.dismissed', { path }))}
      >
        {t('links.missing.dismiss')}
      </Button>
    </Flex>
  )
}

const CARD = {
  gridTemplateColumns: 'minmax(0, 1fr)',
  gridTemplateAreas: '"path" "visits" "actions"',
}

export function MissingList({
  rows,
  ...handlers
}: Handlers & { rows?: MissingPage[] }): ReactElement {
  const t = useT()
  const moment = useMoment()
  if (rows?.length === 0) {
    return (
      <EmptyState
        icon={<PagesIcon size={32} />}
        title={t('links.missing.empty')}
        description={t('links.missing.emptyHint')}
      />
    )
  }

  const columns: Column<MissingPage>[] = [
    {
      key: 'path',
      header: t('links.missing.path'),
      cell: ({ path }) => <chakra.span overflowWrap="anywhere">{path}</chakra.span>,
      inCard: { fontWeight: 'medium' },
    },
    {
      key: 'visits',
      header: t('links.missing.visits'),
      cell: ({ visits, lastSeenAt }) =>
        t('links.missing.count', { count: visits, when: moment(lastSeenAt) }),
      inCard: { color: 'fg.muted' },
    },
    {
      key: 'actions',
      header: t('links.actions'),
      align: 'end',
      cell: (row) => <Actions page={row} {...handlers} />,
      inCard: { mt: '1' },
    },
  ]
  return (
    <>
      <Muted mb="4" fontSize="sm">
        {t('links.missing.intro')}
      </Muted>
      <DataTable
        label={t('links.missing', { count: 0 })}
        columns={columns}
        rows={rows}
        keyOf={({ id }) => id}
        card={CARD}
      />
    </>
  )
}

import { Box, chakra, Flex } from '@chakra-ui/react'
import type { StaffRedirect } from '@vitrina/shared/content/redirect-views'
import type { Page } from '@vitrina/shared/platform/page'
import { useState, type ReactElement } from 'react'
import { DataTable, type Column } from '~/admin/ui/data-table'
import { PagesIcon, PencilIcon } from '~/admin/ui/icons'
import { SearchBox } from '~/admin/ui/search-box'
import { useDocumentChange } from '~/admin/ui/use-document-change'
import type { List } from '~/admin/ui/use-list'
import { useT } from '~/lib/use-t'
import { IconButton } from '~/ui/button'
import { ConfirmDialog } from '~/ui/confirm-dialog'
import { EmptyState } from '~/ui/empty-state'
import { TrashIcon } from '~/ui/icons'
import { Pagination } from '~/ui/pagination'

type Handlers = { onEdit: (redirect: StaffRedirect) => void; onChanged: () => Promise<unknown> }

function Actions({
  redirect,
  onEdit,
  onChanged,
}: Handlers & { redirect: StaffRedirect }): ReactElement {
  const t = useT()
  const { id, from, to } = redirect
  const [isDeleting, setDeleting] = useState(false)
  const { isBusy, remove } = useDocumentChange(`/api/redirects/${id}`, onChanged)
  return (
    <Flex justify="end" textAlign="start">
      <IconButton label={t('links.edit', { from })} onClick={() => onEdit(redirect)}>
        <PencilIcon />
      </IconButton>
      <IconButton label={t('links.delete', { from })} onClick={() => setDeleting(true)}>
        <TrashIcon />
      </IconButton>
      {isDeleting && (
        <ConfirmDialog
          title={t('links.confirmDelete')}
          action={t('inbox.delete')}
          loading={isBusy}
          onConfirm={() => remove(t('links.deleted')).then(() => setDeleting(false))}
          onClose={() => setDeleting(false)}
        >
          <chakra.p overflowWrap="anywhere">{t('links.confirmDeleteHint', { from, to })}</chakra.p>
        </ConfirmDialog>
      )}
    </Flex>
  )
}

function Path({ path, warning }: { path: string; warning: string | false }): ReactElement {
  return (
    <chakra.span overflowWrap="anywhere">
      {path}
      {warning && (
        <chakra.span display="block" color="danger" fontSize="xs" fontWeight="normal">
          {warning}
        </chakra.span>
      )}
    </chakra.span>
  )
}

const CARD = {
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  gridTemplateAreas: '"from actions" "to actions"',
}

export function RedirectList({
  list,
  ...handlers
}: Handlers & { list: List<Page<StaffRedirect>> }): ReactElement {
  const t = useT()
  const {
    data,
    query: { q = '' },
    filter,
    pathOf,
  } = list
  const isEmpty = data?.items.length === 0
  const columns: Column<StaffRedirect>[] = [
    {
      key: 'from',
      header: t('links.from'),
      cell: ({ from, state }) => (
        <Path path={from} warning={state === 'unused' && t('links.state.unused')} />
      ),
      inCard: { fontWeight: 'medium' },
    },
    {
      key: 'to',
      header: t('links.to'),
      cell: ({ to, state }) => (
        <Path path={to} warning={state === 'broken' && t('links.state.broken')} />
      ),
      inCard: { color: 'fg.muted', _before: { content: '"→ "' } },
    },
    {
      key: 'actions',
      header: t('links.actions'),
      align: 'end',
      cell: (row) => <Actions redirect={row} {...handlers} />,
    },
  ]

  return (
    <>
      {(q || !isEmpty || list.isLoading) && (
        <Box maxW={{ md: 'sm' }} mb="4">
          <SearchBox label={t('links.search')} value={q} onSearch={(text) => filter('q', text)} />
        </Box>
      )}
      {isEmpty ? (
        <EmptyState
          icon={<PagesIcon size={32} />}
          title={t(q ? 'links.noMatch' : 'links.empty')}
          description={!q && t('links.emptyHint')}
        />
      ) : (
        <DataTable
          label={t('links.redirects')}
          columns={columns}
          rows={data?.items}
          keyOf={({ id }) => id}
          card={CARD}
        />
      )}
      {data && <Pagination page={data.page} pages={data.pages} pathOf={pathOf} />}
    </>
  )
}

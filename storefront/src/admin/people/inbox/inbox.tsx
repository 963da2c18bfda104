import { Grid } from '@chakra-ui/react'
import { useState, type ReactElement, type ReactNode } from 'react'
import useSWR from 'swr'
import { live, liveInDialog } from '~/admin/live/live'
import { LeaveGuard } from '~/admin/ui/leave-guard'
import { ListFailure } from '~/admin/ui/list-failure'
import { useDocuments } from '~/admin/ui/use-documents'
import { withQuery } from '~/lib/api'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { useUrlState } from '~/lib/use-url-state'
import { Dialog } from '~/ui/dialog'
import { EmptyState } from '~/ui/empty-state'
import { ChatIcon } from '~/ui/icons'
import { PageHeading } from '~/ui/page'
import { Pagination } from '~/ui/pagination'
import { Skeleton } from '~/ui/skeleton'
import { FailedEmailNotice } from '../emails/failed-email-notice'
import { MessageCard } from './message-card'
import { MessageDialog, type MessageDialogProps } from './message-dialog'
import type { StaffMessage } from './staff-message'

type OpenMessageProps = Omit<MessageDialogProps, 'message'> & { id: string; listed?: StaffMessage }

/** An email's link may lead to one that isn't on this page, and a colleague may answer meanwhile. */
function OpenMessage({ id, listed, ...props }: OpenMessageProps): ReactNode {
  const t = useT()
  const { data, error, mutate } = useSWR<StaffMessage>(
    `/api/messages/${encodeURIComponent(id)}`,
    liveInDialog('messages'),
  )
  const message = data ?? listed

  if (message) return <MessageDialog message={message} {...props} />
  if (!error) return null
  return (
    <Dialog title={t('screen.inbox')} onClose={props.onClose}>
      <ListFailure title={t('inbox.openFailed')} error={error} onRetry={mutate} />
    </Dialog>
  )
}

export function Inbox(): ReactElement {
  const t = useT()
  const { setSearch } = useUrlState()
  const { data, error, mutate, query, pathOf } = useDocuments<StaffMessage>(
    'messages',
    { sort: 'handled,-createdAt' },
    live('messages'),
  )
  // Kept here, so that closing a message doesn't cost its half-written reply.
  const [drafts, setDrafts] = useState<Record<string, string>>({})
  const openId = query.open
  const open = (id: string | null): void =>
    setSearch(withQuery('', { ...query, open: id }), { replace: true })

  return (
    <>
      <PageMeta title={t('screen.inbox')} noIndex />
      <PageHeading title={t('screen.inbox')} description={t('inbox.description')} />
      <FailedEmailNotice />
      {error && <ListFailure title={t('inbox.loadFailed')} error={error} onRetry={mutate} />}
      {!data && !error && <Skeleton h="64" borderRadius="lg" />}
      {data?.items.length === 0 && (
        <EmptyState
          icon={<ChatIcon size={32} />}
          title={t('inbox.empty')}
          description={t('inbox.emptyHint')}
        />
      )}
      <Grid as="ul" templateColumns="minmax(0, 1fr)" gap="3">
        {data?.items.map((message) => (
          <MessageCard key={message.id} message={message} onOpen={() => open(message.id)} />
        ))}
      </Grid>
      {data && <Pagination page={data.page} pages={data.pages} pathOf={pathOf} />}
      {openId && (
        <OpenMessage
          key={openId}
          id={openId}
          listed={data?.items.find(({ id }) => id === openId)}
          draft={drafts[openId] ?? ''}
          onDraft={(text) => setDrafts((others) => ({ ...others, [openId]: text }))}
          onChanged={mutate}
          onClose={() => open(null)}
        />
      )}
      <LeaveGuard hasWork={Object.values(drafts).some(Boolean)} />
    </>
  )
}

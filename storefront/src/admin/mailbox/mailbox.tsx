import {
  MAILBOX_KEEPS_DAYS,
  type MailboxPage,
  type MailboxRow,
} from '@vitrina/shared/email/mailbox-views'
import { useState, type ReactElement } from 'react'
import { MailIcon } from '~/features/contact/icons'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { EmptyState } from '~/ui/empty-state'
import { PageHeading } from '~/ui/page'
import { Pagination } from '~/ui/pagination'
import { Skeleton } from '~/ui/skeleton'
import { ListFailure } from '../ui/list-failure'
import { useList } from '../ui/use-list'
import { EmailDialog } from './email-dialog'
import { EmailRows } from './email-rows'
import { SmtpNote } from './smtp-note'

const REFRESH_MS = 3000

export function Mailbox(): ReactElement {
  const t = useT()
  const [open, setOpen] = useState<MailboxRow | null>(null)
  const { data, error, mutate, pathOf } = useList<MailboxPage>('/api/staff/mailbox', {
    refreshInterval: REFRESH_MS,
  })

  return (
    <>
      <PageMeta title={t('mailbox.title')} noIndex />
      <PageHeading
        title={t('mailbox.title')}
        description={
          data
            ? t('mailbox.count', { count: data.total, days: MAILBOX_KEEPS_DAYS })
            : t('common.loading')
        }
      />
      {error && (
        <ListFailure
          title={t('mailbox.loadFailed')}
          error={error}
          action={t('mailbox.retry')}
          onRetry={mutate}
        />
      )}
      {!data && !error && <Skeleton h="80" />}
      {data && (
        <>
          <SmtpNote usesSmtp={data.usesSmtp} />
          {data.total === 0 ? (
            <EmptyState
              icon={<MailIcon size={32} />}
              title={t('mailbox.empty')}
              description={t('mailbox.emptyHint')}
            />
          ) : (
            <EmailRows rows={data.items} onOpen={setOpen} />
          )}
          <Pagination page={data.page} pages={data.pages} pathOf={pathOf} />
        </>
      )}
      {open && <EmailDialog row={open} onClose={() => setOpen(null)} />}
    </>
  )
}

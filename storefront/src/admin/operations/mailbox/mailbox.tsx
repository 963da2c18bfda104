import {
  MAILBOX_KEEPS_DAYS,
  type MailboxPage,
  type MailboxRow,
} from '@vitrina/shared/platform/mailbox-views'
import { useState, type ReactElement } from 'react'
import { live } from '~/admin/live/live'
import { FailedEmailNotice } from '~/admin/people/emails/failed-email-notice'
import { ConnectionsLink } from '~/admin/ui/connections-link'
import { ListFailure } from '~/admin/ui/list-failure'
import { useList } from '~/admin/ui/use-list'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { EmptyState } from '~/ui/empty-state'
import { MailIcon } from '~/ui/more-icons'
import { PageHeading } from '~/ui/page'
import { Pagination } from '~/ui/pagination'
import { Skeleton } from '~/ui/skeleton'
import { EmailDialog } from './email-dialog'
import { EmailRows } from './email-rows'

function SmtpNote({ usesSmtp }: { usesSmtp: boolean }): ReactElement {
  const t = useT()
  if (usesSmtp) {
    return (
      <Alert tone="success" title={t('mailbox.smtp')} mb="5">
        {t('mailbox.smtpHint')}
      </Alert>
    )
  }
  return (
    <Alert title={t('mailbox.local')} action={<ConnectionsLink />} mb="5">
      {t('mailbox.localHint')}
    </Alert>
  )
}

export function Mailbox(): ReactElement {
  const t = useT()
  const [open, setOpen] = useState<MailboxRow | null>(null)
  const { data, error, mutate, pathOf } = useList<MailboxPage>(
    '/api/staff/mailbox',
    live('mailbox'),
  )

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
          {data.usesSmtp && <FailedEmailNotice />}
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

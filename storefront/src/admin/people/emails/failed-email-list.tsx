import { Stack } from '@chakra-ui/react'
import { MAILBOX_KEEPS_DAYS, type FailedEmailPage } from '@vitrina/shared/platform/mailbox-views'
import type { ReactElement } from 'react'
import { live } from '~/admin/live/live'
import { BackLink } from '~/admin/ui/back-link'
import { ListFailure } from '~/admin/ui/list-failure'
import { useList } from '~/admin/ui/use-list'
import { Waiting } from '~/admin/ui/waiting'
import { PageMeta } from '~/lib/page-meta'
import { useSendsEmail } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { EmptyState } from '~/ui/empty-state'
import { MailIcon } from '~/ui/more-icons'
import { PageHeading } from '~/ui/page'
import { Pagination } from '~/ui/pagination'
import { FailedEmailCard, RetryButton } from './failed-email-card'
import { FAILED_EMAILS_PATH } from './use-failed-emails'

export function FailedEmailList(): ReactElement {
  const t = useT()
  const sendsEmail = useSendsEmail()
  const { data, error, mutate, pathOf } = useList<FailedEmailPage>(
    FAILED_EMAILS_PATH,
    live('failed-emails'),
  )
  const retriable = data?.items.filter(({ state }) => state !== 'expired') ?? []

  return (
    <>
      <PageMeta title={t('failedEmails.title')} noIndex />
      <BackLink to="/admin">{t('screen.dashboard')}</BackLink>
      <PageHeading
        title={t('failedEmails.title')}
        description={t('failedEmails.description', { days: MAILBOX_KEEPS_DAYS })}
      >
        {retriable.length > 1 && (
          <RetryButton path={FAILED_EMAILS_PATH}>{t('failedEmails.retryAll')}</RetryButton>
        )}
      </PageHeading>
      {!sendsEmail && (
        <Alert tone="warning" mb="5">
          {t('mailbox.noServer')}
        </Alert>
      )}
      {error && <ListFailure title={t('failedEmails.loadFailed')} error={error} onRetry={mutate} />}
      {!data && !error && <Waiting />}
      {data?.total === 0 && (
        <EmptyState icon={<MailIcon size={32} />} title={t('failedEmails.empty')} />
      )}
      <Stack as="ul" gap="3">
        {data?.items.map((email) => (
          <FailedEmailCard key={email.id} email={email} />
        ))}
      </Stack>
      {data && <Pagination page={data.page} pages={data.pages} pathOf={pathOf} />}
    </>
  )
}

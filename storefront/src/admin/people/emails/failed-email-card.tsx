import { Box, chakra, Flex } from '@chakra-ui/react'
import type { FailedEmail } from '@vitrina/shared/platform/mailbox-views'
import { useState, type PropsWithChildren, type ReactElement } from 'react'
import { useDocumentChange } from '~/admin/ui/use-document-change'
import { ActionButton } from '~/forms/action-button'
import type { Api } from '~/lib/api'
import { useMoment } from '~/lib/use-moment'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { Button } from '~/ui/button'
import { ConfirmDialog } from '~/ui/confirm-dialog'
import { TextLink } from '~/ui/text-link'
import { toast } from '~/ui/toast'
import { FAILED_EMAILS_PATH, useRefreshFailedEmails } from './use-failed-emails'

type RetryButtonProps = PropsWithChildren<{ path: string }>

export function RetryButton({ path, children }: RetryButtonProps): ReactElement {
  const t = useT()
  const refresh = useRefreshFailedEmails()

  async function retry(api: Api): Promise<void> {
    await api(`${path}/retry`, { method: 'POST' })
    toast({ tone: 'info', title: t('failedEmails.retried') })
    await refresh()
  }

  return <ActionButton action={retry}>{children}</ActionButton>
}

export function FailedEmailCard({ email }: { email: FailedEmail }): ReactElement {
  const t = useT()
  const moment = useMoment()
  const { id, to, subject, about, state, reason, createdAt } = email
  const path = `${FAILED_EMAILS_PATH}/${id}`
  const change = useDocumentChange(path, useRefreshFailedEmails())
  const [isDiscarding, setDiscarding] = useState(false)

  async function discard(): Promise<void> {
    await change.remove(t('failedEmails.discarded'))
    setDiscarding(false)
  }

  return (
    <Flex as="li" wrap="wrap" align="center" gap="4" layerStyle="panel" p="4">
      <Box flex="1 1 20rem" minW="0" fontSize="sm" overflowWrap="anywhere">
        <Badge tone={state === 'retrying' ? 'warning' : 'danger'}>
          {t(state === 'retrying' ? 'failedEmails.retrying' : 'failedEmails.stopped')}
        </Badge>
        <chakra.p mt="2" fontSize="md" fontWeight="medium">
          {about ? <TextLink to={about}>{subject}</TextLink> : subject}
        </chakra.p>
        <chakra.p color="fg.muted">{`${t('mailbox.to', { address: to })} · ${moment(createdAt)}`}</chakra.p>
        <chakra.p mt="2">{t(`failedEmails.why.${state}`)}</chakra.p>
        <chakra.p mt="1" fontFamily="mono" fontSize="xs" color="fg.muted">
          {reason}
        </chakra.p>
      </Box>
      <Flex role="group" aria-label={subject} gap="2">
        {state !== 'expired' && <RetryButton path={path}>{t('mailbox.retry')}</RetryButton>}
        <Button variant="ghost" color="danger" onClick={() => setDiscarding(true)}>
          {t('failedEmails.discard')}
        </Button>
      </Flex>
      {isDiscarding && (
        <ConfirmDialog
          title={t('failedEmails.confirmDiscard')}
          action={t('failedEmails.discard')}
          loading={change.isBusy}
          onConfirm={discard}
          onClose={() => setDiscarding(false)}
        >
          <chakra.p overflowWrap="anywhere">
            {t('failedEmails.discardHint', { subject, to })}
          </chakra.p>
        </ConfirmDialog>
      )}
    </Flex>
  )
}

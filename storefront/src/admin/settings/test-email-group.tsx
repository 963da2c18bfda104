import { chakra } from '@chakra-ui/react'
import type { StaffSettings, TestEmailResult } from '@vitrina/shared/settings/staff-views'
import type { ReactElement } from 'react'
import useSWRMutation from 'swr/mutation'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { TextLink } from '~/ui/text-link'
import { staffApi } from '../session/staff-api'
import { Group } from './group'

const TONES = { smtp: 'success', mailbox: 'warning', failed: 'danger' } as const

function Outcome({ outcome, to, reason }: TestEmailResult): ReactElement {
  const t = useT()
  const link = outcome === 'mailbox' && (
    <TextLink to="/admin/mailbox">{t('settings.testEmail.openMailbox')}</TextLink>
  )
  return (
    <Alert tone={TONES[outcome]} action={link} overflowWrap="anywhere">
      {t(`settings.testEmail.${outcome}`, { to })}
      {reason && (
        <chakra.p mt="2" fontFamily="mono" fontSize="xs">
          {reason}
        </chakra.p>
      )}
    </Alert>
  )
}

export function TestEmailGroup({ settings }: { settings: StaffSettings }): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  const { data, error, isMutating, trigger, reset } = useSWRMutation(
    '/api/staff/settings/test-email',
    (path: string) => staffApi<TestEmailResult>(path, { method: 'POST' }),
    { throwOnError: false },
  )

  function send(): void {
    reset()
    void trigger()
  }

  return (
    <Group
      title={t('settings.testEmail')}
      hint={t('settings.testEmail.hint', { to: settings.noticesTo })}
    >
      <p>{t(`settings.testEmail.${settings.usesSmtp ? 'hasSmtp' : 'noSmtp'}`)}</p>
      <Button variant="outline" justifySelf={{ md: 'start' }} loading={isMutating} onClick={send}>
        {t('settings.testEmail.send')}
      </Button>
      {data && <Outcome {...data} />}
      {error && <Alert tone="danger">{errorMessage(error)}</Alert>}
    </Group>
  )
}

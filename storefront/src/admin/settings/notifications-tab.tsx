import { Box, chakra } from '@chakra-ui/react'
import { REMINDER_HOURS } from '@vitrina/shared/audience/audience-views'
import type { StaffSettings, TestEmailResult } from '@vitrina/shared/operations/settings-views'
import { SETTINGS } from '@vitrina/shared/settings/settings-table'
import type { ReactElement } from 'react'
import { ConnectionsLink } from '~/admin/ui/connections-link'
import { useSend } from '~/forms/use-send'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { TextLink } from '~/ui/text-link'
import { SettingBox } from './fields'
import { Group } from './group'

const { cartReminder, ...NOTICES } = SETTINGS.notifications.rows
const NOTICE_NAMES = Object.keys(NOTICES) as (keyof typeof NOTICES)[]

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
  const { send, isBusy, answer, failure } = useSend((api) =>
    api<TestEmailResult>('/api/staff/settings/test-email', { method: 'POST' }),
  )

  return (
    <Group
      title={t('settings.testEmail')}
      hint={t('settings.testEmail.hint', { to: settings.noticesTo })}
    >
      <p>{t(`settings.testEmail.${settings.usesSmtp ? 'hasSmtp' : 'noSmtp'}`)}</p>
      {!settings.usesSmtp && <ConnectionsLink />}
      <Button
        variant="outline"
        justifySelf={{ md: 'start' }}
        loading={isBusy}
        onClick={() => void send()}
      >
        {t('settings.testEmail.send')}
      </Button>
      {answer && <Outcome {...answer} />}
      {failure !== undefined && <Alert tone="danger">{errorMessage(failure)}</Alert>}
    </Group>
  )
}

export function NotificationsTab({ settings }: { settings: StaffSettings }): ReactElement {
  const t = useT()
  return (
    <>
      <Group title={t('settings.notices')} hint={t('settings.noticesHint')}>
        <Box>
          {NOTICE_NAMES.map((notice) => (
            <SettingBox
              key={notice}
              name={`notifications.${notice}`}
              label={t(NOTICES[notice].label)}
            />
          ))}
        </Box>
      </Group>
      <Group
        title={t('settings.reminders')}
        hint={t('settings.remindersHint', { hours: REMINDER_HOURS })}
      >
        <SettingBox name="notifications.cartReminder" label={t(cartReminder.label)} />
      </Group>
      <TestEmailGroup settings={settings} />
    </>
  )
}

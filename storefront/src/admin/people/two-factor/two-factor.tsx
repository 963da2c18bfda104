import { chakra, Flex, Grid, Stack } from '@chakra-ui/react'
import { displayPhone } from '@vitrina/shared/people/phone-links'
import type {
  RecoveryCodes,
  TwoFactorSetup,
  TwoFactorStatus,
} from '@vitrina/shared/people/two-factor'
import { useState, type ReactElement } from 'react'
import useSWR from 'swr'
import { ListFailure } from '~/admin/ui/list-failure'
import type { Api } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { useT } from '~/lib/use-t'
import { ConfirmedDialog } from '~/shop/people/security/confirmation'
import { PhoneDialog } from '~/shop/people/security/phone-dialog'
import { Setting, SettingRow } from '~/shop/people/security/setting'
import { useSecurity } from '~/shop/people/security/use-security'
import { Alert } from '~/ui/alert'
import { Badge } from '~/ui/badge'
import { Button, ButtonAnchor } from '~/ui/button'
import { GuardedDialog } from '~/ui/guarded-dialog'
import { Skeleton } from '~/ui/skeleton'
import { toast } from '~/ui/toast'
import { useCopy } from '~/ui/use-copy'
import { SetupDialog } from './setup-dialog'

type RecoveryCodesDialogProps = { codes: string[]; onClose: () => void }

function RecoveryCodesDialog({ codes, onClose }: RecoveryCodesDialogProps): ReactElement {
  const t = useT()
  const copy = useCopy()
  const text = codes.join('\n')
  const footer = <Button onClick={onClose}>{t('security.codes.saved')}</Button>
  return (
    <GuardedDialog hasWork title={t('security.codes')} footer={footer} onClose={onClose}>
      <Alert tone="warning">{t('security.codes.keep')}</Alert>
      <Grid as="ul" templateColumns={{ sm: '1fr 1fr' }} gap="2" my="5" textAlign="center">
        {codes.map((code) => (
          <li key={code}>
            <code>{code}</code>
          </li>
        ))}
      </Grid>
      <Flex gap="3" justify="center">
        <Button variant="outline" onClick={() => void copy(text)}>
          {t('security.codes.copy')}
        </Button>
        <ButtonAnchor
          variant="outline"
          href={`data:text/plain,${encodeURIComponent(text)}`}
          download={`${t('security.codes')}.txt`}
        >
          {t('security.codes.download')}
        </ButtonAnchor>
      </Flex>
    </GuardedDialog>
  )
}

const PATH = '/api/staff/two-factor'

type Change = 'setup' | 'recovery-codes' | 'off' | 'phone' | 'phone/off'
type Answer = TwoFactorSetup | RecoveryCodes | TwoFactorStatus

const QUESTIONS = {
  setup: 'security.ask.setup',
  'recovery-codes': 'security.ask.recovery-codes',
  off: 'security.ask.off',
  'phone/off': 'security.ask.phoneOff',
} as const

type ControlsProps = { status: TwoFactorStatus; ask: (change: Change) => void }

function Steps({ status, ask }: ControlsProps): ReactElement {
  const t = useT()
  const { hasApp, phone, channels, recoveryCodesLeft: count } = status
  return (
    <chakra.ul w="full">
      <SettingRow
        title={t('security.app')}
        detail={t(hasApp ? 'security.app.on' : 'security.app.off')}
      >
        {!hasApp && (
          <Button variant="outline" onClick={() => ask('setup')}>
            {t('security.app.add')}
          </Button>
        )}
      </SettingRow>
      {phone && (
        <SettingRow
          title={t('signIn.phone')}
          detail={
            channels.length > 0
              ? displayPhone(phone)
              : t('signIn.ways.off', { name: displayPhone(phone) })
          }
        >
          {hasApp && (
            <Button variant="outline" onClick={() => ask('phone/off')}>
              {t('signIn.unlink')}
            </Button>
          )}
        </SettingRow>
      )}
      <SettingRow title={t('security.codes')} detail={t('security.codes.left', { count })} />
    </chakra.ul>
  )
}

function Controls({ status, ask }: ControlsProps): ReactElement {
  const t = useT()
  const { isOn, phone, channels } = status
  return (
    <Stack gap="4" align="start">
      <Badge tone={isOn ? 'success' : 'warning'}>{t(isOn ? 'security.on' : 'security.off')}</Badge>
      {isOn && <Steps {...{ status, ask }} />}
      <Flex gap="3" wrap="wrap">
        <Button
          variant={isOn ? 'outline' : 'solid'}
          onClick={() => ask(isOn ? 'recovery-codes' : 'setup')}
        >
          {t(isOn ? 'security.codes.renew' : 'security.turnOn')}
        </Button>
        {channels.length > 0 && (
          <Button variant="outline" onClick={() => ask('phone')}>
            {t(phone ? 'signIn.phone.change' : 'security.phone.add')}
          </Button>
        )}
        {isOn && (
          <Button variant="outline" color="danger" onClick={() => ask('off')}>
            {t('security.turnOff')}
          </Button>
        )}
      </Flex>
    </Stack>
  )
}

export function TwoFactor({ email }: { email: string }): ReactElement {
  const t = useT()
  const { data: status, error, mutate } = useSWR<TwoFactorStatus, ApiError>(PATH)
  const { reload: reloadSignIns } = useSecurity(email)
  const [asking, setAsking] = useState<Change>()
  const [answer, setAnswer] = useState<Answer>()
  const close = (): void => setAnswer(undefined)
  const stopAsking = (): void => setAsking(undefined)

  async function send(api: Api, path: string, body: unknown): Promise<void> {
    setAnswer(await api<Answer>(`${PATH}/${path}`, { body }))
    stopAsking()
    if (path === 'off') toast({ title: t('security.turnedOff') })
    await Promise.all([mutate(), reloadSignIns()])
  }

  return (
    <Setting title={t('security.twoFactor')} description={t('security.twoFactor.description')}>
      {error && <ListFailure title={t('security.loadFailed')} error={error} onRetry={mutate} />}
      {!status && !error && <Skeleton h="20" />}
      {status && <Controls status={status} ask={setAsking} />}
      {asking === 'phone' && (
        <PhoneDialog
          email={email}
          channels={status?.channels ?? []}
          path={`${PATH}/phone`}
          verify={(api, body) => send(api, 'phone/verify', body)}
          onClose={stopAsking}
        />
      )}
      {asking && asking !== 'phone' && (
        <ConfirmedDialog
          email={email}
          title={t(QUESTIONS[asking])}
          action={t('security.continue')}
          send={(api, body) => send(api, asking, body)}
          onClose={stopAsking}
        />
      )}
      {answer && 'uri' in answer && (
        <SetupDialog setup={answer} send={(api, body) => send(api, 'on', body)} onClose={close} />
      )}
      {answer && 'recoveryCodes' in answer && (
        <RecoveryCodesDialog codes={answer.recoveryCodes} onClose={close} />
      )}
    </Setting>
  )
}

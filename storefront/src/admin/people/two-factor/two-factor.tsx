import { chakra, Flex, Grid, Stack } from '@chakra-ui/react'
import type {
  RecoveryCodes,
  TwoFactorSetup,
  TwoFactorStatus,
} from '@vitrina/shared/people/two-factor'
import { useState, type ReactElement } from 'react'
import useSWR from 'swr'
import { ListFailure } from '~/admin/ui/list-failure'
import { AccountForm } from '~/forms/account-form'
import { PasswordField } from '~/forms/password-field'
import { useApiForm, type FormAction } from '~/forms/use-api-form'
import type { Api } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { useT } from '~/lib/use-t'
import { Setting } from '~/shop/people/accounts/setting'
import { Alert } from '~/ui/alert'
import { Badge } from '~/ui/badge'
import { Button, ButtonAnchor } from '~/ui/button'
import { Dialog } from '~/ui/dialog'
import { GuardedDialog } from '~/ui/guarded-dialog'
import { Skeleton } from '~/ui/skeleton'
import { toast } from '~/ui/toast'
import { useCopy } from '~/ui/use-copy'
import { SetupDialog } from './setup-dialog'

type PasswordDialogProps = { title: string; send: FormAction; onClose: () => void }

function PasswordDialog({ title, send, onClose }: PasswordDialogProps): ReactElement {
  const t = useT()
  const form = useApiForm(send)
  return (
    <Dialog title={title} onClose={onClose}>
      <AccountForm form={form} submit={t('security.continue')}>
        <PasswordField label={t('account.currentPassword')} {...form.field('currentPassword')} />
      </AccountForm>
    </Dialog>
  )
}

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

type Change = 'setup' | 'recovery-codes' | 'off'
type Answer = TwoFactorSetup | RecoveryCodes | TwoFactorStatus

export function TwoFactor(): ReactElement {
  const t = useT()
  const { data: status, error, mutate } = useSWR<TwoFactorStatus, ApiError>(PATH)
  const [asking, setAsking] = useState<Change>()
  const [answer, setAnswer] = useState<Answer>()
  const close = (): void => setAnswer(undefined)

  async function send(api: Api, change: Change | 'on', body: unknown): Promise<void> {
    setAnswer(await api<Answer>(`${PATH}/${change}`, { body }))
    setAsking(undefined)
    if (change === 'off') toast({ title: t('security.turnedOff') })
    await mutate()
  }

  return (
    <Setting title={t('security.twoFactor')} description={t('security.twoFactor.description')}>
      {error && <ListFailure title={t('security.loadFailed')} error={error} onRetry={mutate} />}
      {!status && !error && <Skeleton h="20" />}
      {status && (
        <Stack gap="4" align="start">
          <Badge tone={status.isOn ? 'success' : 'warning'}>
            {t(status.isOn ? 'security.on' : 'security.off')}
          </Badge>
          {status.isOn && (
            <chakra.p fontSize="sm">
              {t('security.codes.left', { count: status.recoveryCodesLeft })}
            </chakra.p>
          )}
          <Flex gap="3" wrap="wrap">
            <Button
              variant={status.isOn ? 'outline' : 'solid'}
              onClick={() => setAsking(status.isOn ? 'recovery-codes' : 'setup')}
            >
              {t(status.isOn ? 'security.codes.renew' : 'security.turnOn')}
            </Button>
            {status.isOn && (
              <Button variant="outline" color="danger" onClick={() => setAsking('off')}>
                {t('security.turnOff')}
              </Button>
            )}
          </Flex>
        </Stack>
      )}
      {asking && (
        <PasswordDialog
          title={t(`security.ask.${asking}`)}
          send={(api, body) => send(api, asking, body)}
          onClose={() => setAsking(undefined)}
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

import { chakra, Flex, Stack } from '@chakra-ui/react'
import type {
  RecoveryCodes,
  TwoFactorSetup,
  TwoFactorStatus,
} from '@vitrina/shared/people/two-factor'
import { useState, type ReactElement } from 'react'
import useSWR from 'swr'
import { Setting } from '~/features/account/setting'
import type { ApiError } from '~/lib/api-error'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { Button } from '~/ui/button'
import { Skeleton } from '~/ui/skeleton'
import { toast } from '~/ui/toast'
import { staffApi } from '../session/staff-api'
import { ListFailure } from '../ui/list-failure'
import { PasswordDialog } from './password-dialog'
import { RecoveryCodesDialog } from './recovery-codes-dialog'
import { SetupDialog } from './setup-dialog'

const PATH = '/api/staff/two-factor'

type Change = 'setup' | 'recovery-codes' | 'off'
type Answer = TwoFactorSetup | RecoveryCodes | TwoFactorStatus

export function TwoFactor(): ReactElement {
  const t = useT()
  const { data: status, error, mutate } = useSWR<TwoFactorStatus, ApiError>(PATH)
  const [asking, setAsking] = useState<Change>()
  const [answer, setAnswer] = useState<Answer>()
  const close = (): void => setAnswer(undefined)

  async function send(change: Change | 'on', body: unknown): Promise<void> {
    setAnswer(await staffApi<Answer>(`${PATH}/${change}`, { body }))
    setAsking(undefined)
    if (change === 'off') toast({ title: t('security.turnedOff') })
    await mutate()
  }

  return (
    <Setting title={t('security.twoFactor')} description={t('security.twoFactor.description')}>
      {error && (
        <ListFailure
          title={t('security.loadFailed')}
          error={error}
          action={t('common.retry')}
          onRetry={mutate}
        />
      )}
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
          send={(body) => send(asking, body)}
          onClose={() => setAsking(undefined)}
        />
      )}
      {answer && 'uri' in answer && (
        <SetupDialog setup={answer} send={(body) => send('on', body)} onClose={close} />
      )}
      {answer && 'recoveryCodes' in answer && (
        <RecoveryCodesDialog codes={answer.recoveryCodes} onClose={close} />
      )}
    </Setting>
  )
}

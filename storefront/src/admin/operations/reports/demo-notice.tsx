import { Stack } from '@chakra-ui/react'
import { useState, type ReactElement } from 'react'
import { useRevalidator } from 'react-router-dom'
import useSWR, { useSWRConfig } from 'swr'
import { useSend } from '~/forms/use-send'
import type { ApiError } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { Checkbox } from '~/ui/choice'
import { ConfirmDialog } from '~/ui/confirm-dialog'
import { toast } from '~/ui/toast'

function RemoveDemoDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  const { mutate } = useSWRConfig()
  const { revalidate } = useRevalidator()
  const trials = useSWR<{ numbers: number[] }, ApiError>('/api/staff/demo/trial-orders')
  const numbers = trials.data?.numbers ?? []
  // Only those that were on screen when the box was ticked.
  const [trialOrders, setTrialOrders] = useState<number[]>([])
  const { send, isBusy, failure } = useSend(async (api) => {
    await api('/api/staff/demo/remove', { method: 'POST', body: { confirm: true, trialOrders } })
    await Promise.all([mutate(() => true), revalidate()])
    onClose()
    toast({ title: t('dashboard.demo.removed'), tone: 'success' })
  })

  return (
    <ConfirmDialog
      title={t('dashboard.demo.confirm')}
      action={t('dashboard.demo.remove')}
      loading={isBusy || trials.isLoading}
      onConfirm={send}
      onClose={onClose}
    >
      <Stack gap="3">
        <p>{t('dashboard.demo.goes')}</p>
        <p>{t('dashboard.demo.edited')}</p>
        <p>{t('dashboard.demo.stays')}</p>
        {trials.error && <Alert tone="warning">{t('dashboard.demo.trialsFailed')}</Alert>}
        {numbers.length > 0 && (
          <Checkbox
            label={t('dashboard.demo.trials', { count: numbers.length })}
            hint={t('dashboard.demo.trialsHint', {
              numbers: numbers.map((number) => `#${number}`).join(', '),
            })}
            onChange={({ target }) => setTrialOrders(target.checked ? numbers : [])}
          />
        )}
        {failure !== undefined && (
          <Alert tone="danger" title={t('dashboard.demo.failed')}>
            {errorMessage(failure)}
          </Alert>
        )}
      </Stack>
    </ConfirmDialog>
  )
}

export function DemoNotice(): ReactElement {
  const t = useT()
  const [isAsking, setAsking] = useState(false)
  const button = (
    <Button variant="outline" size="sm" onClick={() => setAsking(true)}>
      {t('dashboard.demo.remove')}
    </Button>
  )
  return (
    <>
      <Alert tone="info" title={t('dashboard.demo')} action={button}>
        {t('dashboard.demo.hint')}
      </Alert>
      {isAsking && <RemoveDemoDialog onClose={() => setAsking(false)} />}
    </>
  )
}

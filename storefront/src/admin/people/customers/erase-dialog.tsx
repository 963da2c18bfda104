import { Stack } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useNavigate } from 'react-router-dom'
import { useSend } from '~/forms/use-send'
import { ApiError } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { ConfirmDialog } from '~/ui/confirm-dialog'
import { toast } from '~/ui/toast'
import { customerApiPath, type CustomerProps } from './use-customer'

export function EraseDialog({
  customer,
  onClose,
}: CustomerProps & { onClose: () => void }): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  const navigate = useNavigate()
  const { send, isBusy, failure } = useSend(
    async (api) => {
      await api(customerApiPath(customer.id), { method: 'DELETE' })
      const description = customer.undelivered > 0 ? t('customers.erased.kept') : undefined
      toast({ title: t('customers.erased'), description })
      await navigate('/admin/customers', { replace: true })
    },
    { staysBusy: true, keepsFailure: true },
  )
  const isOnTheTeam = failure instanceof ApiError && failure.code === 'forbidden'

  return (
    <ConfirmDialog
      title={t('customers.erase.title', { name: customer.name })}
      action={t('customers.erase.submit')}
      loading={isBusy}
      onConfirm={send}
      onClose={onClose}
    >
      <Stack gap="4">
        {customer.undelivered > 0 && (
          <Alert
            tone="warning"
            title={t('customers.erase.undelivered', { count: customer.undelivered })}
          >
            {t('customers.erase.undeliveredHint')}
          </Alert>
        )}
        <p>{t('customers.erase.hint')}</p>
        {failure !== undefined && (
          <Alert tone="danger">
            {isOnTheTeam ? t('customers.erase.team') : errorMessage(failure)}
          </Alert>
        )}
      </Stack>
    </ConfirmDialog>
  )
}

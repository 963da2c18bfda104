import { Stack } from '@chakra-ui/react'
import { useState, type ReactElement } from 'react'
import { useNavigate } from 'react-router'
import { ApiError } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { toast } from '~/ui/toast'
import { staffApi } from '../session/staff-api'
import { ConfirmDialog } from '../ui/confirm-dialog'
import { customerApiPath, type CustomerProps } from './use-customer'

export function EraseDialog({
  customer,
  onClose,
}: CustomerProps & { onClose: () => void }): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  const navigate = useNavigate()
  const [isBusy, setBusy] = useState(false)
  const [failure, setFailure] = useState<string>()

  async function erase(): Promise<void> {
    setBusy(true)
    try {
      await staffApi(customerApiPath(customer.id), { method: 'DELETE' })
      toast({ title: t('customers.erased') })
      await navigate('/admin/customers', { replace: true })
    } catch (error) {
      const isOnTheTeam = error instanceof ApiError && error.code === 'forbidden'
      setFailure(isOnTheTeam ? t('customers.erase.team') : errorMessage(error))
      setBusy(false)
    }
  }

  return (
    <ConfirmDialog
      title={t('customers.erase.title', { name: customer.name })}
      action={t('customers.erase.submit')}
      loading={isBusy}
      onConfirm={erase}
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
        {failure && <Alert tone="danger">{failure}</Alert>}
      </Stack>
    </ConfirmDialog>
  )
}

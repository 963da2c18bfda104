import { chakra } from '@chakra-ui/react'
import { useId, type PropsWithChildren, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { Dialog } from '~/ui/dialog'
import type { OrderProps } from '../orders/use-order'
import type { OrderAction } from './allowed-actions'
import type { ActionForm } from './use-order-action'

export type ActionProps = OrderProps & { onClose: () => void }

type ActionDialogProps = PropsWithChildren<{
  action: OrderAction
  form: ActionForm
  onClose: () => void
}>

export function ActionDialog({ action, form, onClose, children }: ActionDialogProps): ReactElement {
  const t = useT()
  const formId = useId()
  const close = (): void => {
    // Closed halfway, it would have nowhere to show a failure.
    if (!form.isBusy) onClose()
  }
  const footer = (
    <>
      <Button variant="outline" onClick={close}>
        {t('staffOrder.back')}
      </Button>
      <Button
        type="submit"
        form={formId}
        variant={action === 'cancel' ? 'danger' : 'solid'}
        loading={form.isBusy}
      >
        {t(`staffOrder.${action}.submit`)}
      </Button>
    </>
  )
  return (
    <Dialog title={t(`staffOrder.${action}`)} footer={footer} onClose={close}>
      <chakra.form id={formId} display="grid" gap="4" noValidate onSubmit={form.submit}>
        {form.failure && <Alert tone="danger">{form.failure}</Alert>}
        {children}
      </chakra.form>
    </Dialog>
  )
}

import type { PropsWithChildren, ReactElement } from 'react'
import { FormDialog } from '~/forms/form-dialog'
import { useT } from '~/lib/use-t'
import type { OrderProps } from '../orders/use-order'
import type { ActionForm, DialogAction } from './use-order-action'

export type ActionProps = OrderProps & { onClose: () => void }

type ActionDialogProps = PropsWithChildren<{
  action: DialogAction
  form: ActionForm
  hasWork?: boolean
  onClose: () => void
}>

export function ActionDialog({ action, form, ...props }: ActionDialogProps): ReactElement {
  const t = useT()
  return (
    <FormDialog
      title={t(`staffOrder.${action}`)}
      action={t(`staffOrder.${action}.submit`)}
      back={t('staffOrder.back')}
      isDanger={action === 'cancel' || action === 'void'}
      isBusy={form.isBusy}
      failure={form.failure}
      onSubmit={form.submit}
      {...props}
    />
  )
}

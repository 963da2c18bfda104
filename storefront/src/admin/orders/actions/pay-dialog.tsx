import type { ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { ActionDialog, type ActionProps } from './action-dialog'
import { NoteField } from './note-field'
import { useOrderAction } from './use-order-action'

export function PayDialog({ order, onClose }: ActionProps): ReactElement {
  const t = useT()
  const money = useMoney(order.currency)
  const form = useOrderAction(order, 'pay', { onDone: onClose })
  return (
    <ActionDialog action="pay" form={form} onClose={onClose}>
      <p>{t('staffOrder.pay.hint', { amount: money(order.total) })}</p>
      {order.status === 'cancelled' && (
        <Alert tone="warning">{t('staffOrder.pay.cancelled')}</Alert>
      )}
      {order.paymentPending && <Alert tone="warning">{t('staffOrder.pay.pending')}</Alert>}
      <NoteField error={form.errors.note} optional />
    </ActionDialog>
  )
}

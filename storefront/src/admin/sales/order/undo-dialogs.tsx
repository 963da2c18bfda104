import type { StaffPayment } from '@vitrina/shared/sales/staff-views'
import type { ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { ActionDialog, type ActionProps } from './action-dialog'
import { NoteField } from './note-field'
import { useOrderAction } from './use-order-action'
import { WhoIsTold } from './who-is-told'

export function UndoChangeDialog({ order, onClose }: ActionProps): ReactElement {
  const t = useT()
  const form = useOrderAction(order, 'undoChange', {
    route: 'changes/undo',
    extra: (_typed, { changes }) => ({ seenChanges: changes.length }),
    fields: /^note$/,
    onDone: onClose,
  })
  return (
    <ActionDialog action="undoChange" form={form} onClose={onClose}>
      <p>{t('staffOrder.undoChange.hint')}</p>
      <NoteField error={form.errors.note} optional />
      <WhoIsTold order={order} />
    </ActionDialog>
  )
}

type UndoPaymentProps = ActionProps & { payment: StaffPayment }

export function UndoPaymentDialog({ order, payment, onClose }: UndoPaymentProps): ReactElement {
  const t = useT()
  const amount = useMoney(order.currency)(payment.amount)
  const form = useOrderAction(order, 'undoPayment', {
    route: 'undo-payment',
    extra: () => ({ payment: payment.id }),
    onDone: onClose,
  })
  return (
    <ActionDialog action="undoPayment" form={form} onClose={onClose}>
      <p>{t('staffOrder.undoPayment.hint', { amount })}</p>
      <NoteField error={form.errors.note} optional />
      <WhoIsTold order={order} />
    </ActionDialog>
  )
}

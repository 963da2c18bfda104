import type { ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Checkbox } from '~/ui/choice'
import { ActionDialog, type ActionProps } from './action-dialog'
import { NoteField } from './note-field'
import { useOrderAction } from './use-order-action'

export function CancelDialog({ order, onClose }: ActionProps): ReactElement {
  const t = useT()
  const money = useMoney(order.currency)
  const form = useOrderAction(order, 'cancel', {
    // The server asks this only of goods that were shipped, and restocks the others anyway.
    extra: (typed) => ({ restock: typed.has('restock') }),
    onDone: onClose,
  })
  return (
    <ActionDialog action="cancel" form={form} onClose={onClose}>
      {order.status === 'shipped' ? (
        <Checkbox
          name="restock"
          label={t('staffOrder.cancel.restock')}
          hint={t('staffOrder.cancel.restockHint')}
        />
      ) : (
        <p>{t('staffOrder.cancel.hint')}</p>
      )}
      {order.refundable > 0 && (
        <Alert tone="warning">
          {t('staffOrder.cancel.money', { amount: money(order.refundable) })}
        </Alert>
      )}
      <NoteField error={form.errors.note} optional />
    </ActionDialog>
  )
}

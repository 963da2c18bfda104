import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { ActionDialog, type ActionProps } from './action-dialog'
import { useOrderAction } from './use-order-action'

export function DeliverDialog({ order, onClose }: ActionProps): ReactElement {
  const t = useT()
  const form = useOrderAction(order, 'deliver', { onDone: onClose })
  return (
    <ActionDialog action="deliver" form={form} onClose={onClose}>
      <p>{t('staffOrder.deliver.hint', { name: order.customer.name })}</p>
    </ActionDialog>
  )
}

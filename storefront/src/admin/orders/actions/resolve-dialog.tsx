import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { ActionDialog, type ActionProps } from './action-dialog'
import { NoteField } from './note-field'
import { useOrderAction } from './use-order-action'

export function ResolveDialog({ order, onClose }: ActionProps): ReactElement {
  const t = useT()
  const form = useOrderAction(order, 'resolve', { onDone: onClose })
  return (
    <ActionDialog action="resolve" form={form} onClose={onClose}>
      <p>{t('staffOrder.resolve.hint')}</p>
      <NoteField error={form.errors.note} optional />
    </ActionDialog>
  )
}

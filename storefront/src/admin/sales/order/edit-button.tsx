import type { FC, ReactElement } from 'react'
import { PencilIcon } from '~/admin/ui/icons'
import { useT } from '~/lib/use-t'
import { DialogButton } from '~/ui/dialog-button'
import type { OrderProps } from '../orders/use-order'
import type { ActionProps } from './action-dialog'
import type { DialogAction } from './use-order-action'

type EditButtonProps = OrderProps & { action: DialogAction; dialog: FC<ActionProps> }

/** A quiet way in to a correction, at the foot of the panel that shows what it corrects. */
export function EditButton({ order, action, dialog: Opened }: EditButtonProps): ReactElement {
  const t = useT()
  return (
    <DialogButton
      variant="ghost"
      size="sm"
      justifySelf="start"
      m="-2"
      px="2"
      dialog={(onClose) => <Opened {...{ order, onClose }} />}
    >
      <PencilIcon size={16} />
      {t(`staffOrder.${action}`)}
    </DialogButton>
  )
}

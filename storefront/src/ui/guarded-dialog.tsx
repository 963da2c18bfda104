import { useState, type ComponentProps, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { ConfirmDialog } from './confirm-dialog'
import { Dialog } from './dialog'

type UnsavedDialogProps = { onLeave: () => void; onStay: () => void; closesOnBack?: boolean }

export function UnsavedDialog({ onLeave, onStay, closesOnBack }: UnsavedDialogProps): ReactElement {
  const t = useT()
  return (
    <ConfirmDialog
      title={t('common.leave.title')}
      action={t('common.leave.confirm')}
      cancel={t('common.leave.stay')}
      onConfirm={onLeave}
      onClose={onStay}
      closesOnBack={closesOnBack}
    >
      {t('common.leave.hint')}
    </ConfirmDialog>
  )
}

type GuardedDialogProps = ComponentProps<typeof Dialog> & { hasWork: boolean }

/** While closing it would lose something, Back or a stray tap beside it only asks. */
export function GuardedDialog({ hasWork, onClose, ...props }: GuardedDialogProps): ReactElement {
  const [isLeaving, setLeaving] = useState(false)
  return (
    <>
      <Dialog {...props} onClose={() => (hasWork ? setLeaving(true) : onClose())} />
      {isLeaving && <UnsavedDialog onLeave={onClose} onStay={() => setLeaving(false)} />}
    </>
  )
}

import type { PropsWithChildren, ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { Dialog } from '~/ui/dialog'

type ConfirmDialogProps = PropsWithChildren<{
  title: string
  action: string
  cancel?: string
  loading?: boolean
  onConfirm: () => unknown
  onClose: () => void
}>

/** Asks before something that can't be undone. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactElement {
  const t = useT()
  const { title, action, cancel, loading, onConfirm, onClose, children } = props
  const footer = (
    <>
      <Button variant="outline" onClick={onClose}>
        {cancel ?? t('common.cancel')}
      </Button>
      <Button variant="danger" loading={loading} onClick={() => onConfirm()}>
        {action}
      </Button>
    </>
  )
  return (
    <Dialog role="alertdialog" title={title} footer={footer} onClose={onClose}>
      {children}
    </Dialog>
  )
}

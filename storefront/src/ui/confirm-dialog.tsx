import type { PropsWithChildren, ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { Dialog } from '~/ui/dialog'

type ConfirmDialogProps = PropsWithChildren<{
  title: string
  action: string
  cancel?: string
  loading?: boolean
  closesOnBack?: boolean
  onConfirm: () => unknown
  onClose: () => void
}>

/** Asks before something that can't be undone. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactElement {
  const t = useT()
  const { title, action, cancel, loading, onConfirm, children, ...closing } = props
  const footer = (
    <>
      <Button variant="outline" onClick={closing.onClose}>
        {cancel ?? t('common.cancel')}
      </Button>
      <Button variant="danger" loading={loading} onClick={() => onConfirm()}>
        {action}
      </Button>
    </>
  )
  return (
    <Dialog role="alertdialog" title={title} footer={footer} {...closing}>
      {children}
    </Dialog>
  )
}

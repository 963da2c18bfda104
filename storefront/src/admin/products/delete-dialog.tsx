import type { StaffProductRow } from '@vitrina/shared/catalog/staff-views'
import { useState, type ReactElement } from 'react'
import { staffApi } from '~/admin/session/staff-api'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { toast } from '~/ui/toast'
import { ConfirmDialog } from '../ui/confirm-dialog'

type DeleteDialogProps = { product: StaffProductRow; onDeleted: () => void; onClose: () => void }

export function DeleteDialog({ product, onDeleted, onClose }: DeleteDialogProps): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  const [isBusy, setBusy] = useState(false)

  async function remove(): Promise<void> {
    setBusy(true)
    try {
      await staffApi(`/api/products/${product.documentId}`, { method: 'DELETE' })
      toast({ title: t('products.toast.deleted'), description: t('products.toast.deletedHint') })
      onDeleted()
    } catch (error) {
      toast({
        tone: 'danger',
        title: t('products.toast.deleteFailed'),
        description: t('products.toast.deleteFailedHint', { reason: errorMessage(error) }),
      })
    }
    onClose()
  }

  return (
    <ConfirmDialog
      title={t('products.confirmDelete', { name: product.name })}
      action={t('products.delete')}
      loading={isBusy}
      onConfirm={remove}
      onClose={onClose}
    >
      {t('products.confirmDeleteHint')}
    </ConfirmDialog>
  )
}

import type { StaffProductRow } from '@vitrina/shared/catalog/staff-views'
import type { ReactElement } from 'react'
import { failureTitle } from '~/admin/ui/failure-title'
import { fieldsOf, useSend } from '~/forms/use-send'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { ConfirmDialog } from '~/ui/confirm-dialog'
import { toast } from '~/ui/toast'

type DeleteDialogProps = { product: StaffProductRow; onDeleted: () => void; onClose: () => void }

export function DeleteDialog({ product, onDeleted, onClose }: DeleteDialogProps): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  const { send, isBusy } = useSend(
    async (api) => {
      await api(`/api/products/${product.documentId}`, { method: 'DELETE' })
      toast({ title: t('products.toast.deleted'), description: t('products.toast.deletedHint') })
      onDeleted()
      onClose()
    },
    {
      onFailure: (error) => {
        toast({
          tone: 'danger',
          title: t(failureTitle(error, 'products.toast.deleteFailed')),
          description: t('products.toast.deleteFailedHint', {
            reason: fieldsOf(error).inUse ?? errorMessage(error),
          }),
        })
        onClose()
      },
    },
  )

  return (
    <ConfirmDialog
      title={t('products.confirmDelete', { name: product.name })}
      action={t('products.delete')}
      loading={isBusy}
      onConfirm={send}
      onClose={onClose}
    >
      {product.stock ? <p>{t('products.confirmDeleteUnits', { count: product.stock })}</p> : null}
      <p>{t('products.confirmDeleteHint')}</p>
    </ConfirmDialog>
  )
}

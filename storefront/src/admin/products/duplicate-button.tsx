import type { StaffProduct, StaffProductRow } from '@vitrina/shared/catalog/staff-views'
import { useTransition, type ReactElement } from 'react'
import { staffApi } from '~/admin/session/staff-api'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { IconButton } from '~/ui/button'
import { CopyIcon } from '~/ui/icons'
import { Spinner } from '~/ui/spinner'
import { toast } from '~/ui/toast'

type DuplicateButtonProps = { product: StaffProductRow; onCopied: (copy: StaffProduct) => void }

export function DuplicateButton({ product, onCopied }: DuplicateButtonProps): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  const [isBusy, start] = useTransition()

  async function duplicate(): Promise<void> {
    try {
      onCopied(await staffApi(`/api/staff/products/${product.id}/duplicate`, { method: 'POST' }))
    } catch (error) {
      const title = t('products.toast.duplicateFailed')
      toast({ tone: 'danger', title, description: errorMessage(error) })
    }
  }

  return (
    <IconButton
      label={t('products.duplicateOne', { name: product.name })}
      onClick={() => isBusy || start(duplicate)}
    >
      {isBusy ? <Spinner /> : <CopyIcon />}
    </IconButton>
  )
}

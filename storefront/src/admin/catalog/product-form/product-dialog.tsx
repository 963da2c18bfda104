import type { StaffProduct } from '@vitrina/shared/catalog/staff-views'
import { useEffect, useId, type ReactElement } from 'react'
import useSWRImmutable from 'swr/immutable'
import { ListFailure } from '~/admin/ui/list-failure'
import { Waiting } from '~/admin/ui/waiting'
import { api } from '~/lib/api'
import { useT } from '~/lib/use-t'
import { Dialog } from '~/ui/dialog'
import { toast } from '~/ui/toast'
import { useChoices } from './choices'
import { FORM_SIZE, ProductForm } from './product-form'

type ProductDialogProps = {
  id: number | undefined
  isCopy?: boolean
  onSaved: () => void
  onClose: () => void
}

/** Adds a product or, given an id, edits one. */
export function ProductDialog({ id, isCopy, onSaved, onClose }: ProductDialogProps): ReactElement {
  const t = useT()
  const choices = useChoices()
  // Read once for each opening: changes are measured against what the form started with.
  const opening = useId()
  const product = useSWRImmutable(
    id === undefined ? null : [`/api/staff/products/${id}`, opening],
    ([path]) => api<StaffProduct>(path),
  )
  const title = t(id === undefined ? 'productForm.addTitle' : 'productForm.editTitle')
  const error: unknown = product.error ?? choices.error

  // On a phone, the last notice would cover the form's buttons.
  useEffect(() => toast(null), [])

  if (choices.data && (id === undefined || product.data)) {
    return (
      <ProductForm
        title={title}
        isCopy={isCopy}
        saved={product.data}
        choices={choices.data}
        reloadChoices={() => choices.mutate()}
        onSaved={onSaved}
        onClose={onClose}
      />
    )
  }
  return (
    <Dialog title={title} onClose={onClose} {...FORM_SIZE}>
      {error ? (
        <ListFailure
          title={t('productForm.loadFailed')}
          error={error}
          onRetry={() => Promise.all([product.mutate(), choices.mutate()])}
        />
      ) : (
        <Waiting />
      )}
    </Dialog>
  )
}

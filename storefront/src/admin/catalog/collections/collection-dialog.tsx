import type { StaffCollection } from '@vitrina/shared/catalog/staff-collections'
import { useEffect, useId, type ReactElement } from 'react'
import useSWRImmutable from 'swr/immutable'
import { ListFailure } from '~/admin/ui/list-failure'
import { Waiting } from '~/admin/ui/waiting'
import { api } from '~/lib/api'
import { useT } from '~/lib/use-t'
import { Dialog } from '~/ui/dialog'
import { toast } from '~/ui/toast'
import { COLLECTION_FORM_SIZE, CollectionForm } from './collection-form'
import { COLLECTIONS_PATH } from './use-collections'

type CollectionDialogProps = { id: string | undefined; onClose: () => void }

/** Adds a collection or, given an id, edits one. */
export function CollectionDialog({ id, onClose }: CollectionDialogProps): ReactElement {
  const t = useT()
  // Read once for each opening: changes are measured against what the form started with.
  const opening = useId()
  const { data, error, mutate } = useSWRImmutable(
    id ? [`${COLLECTIONS_PATH}/${id}`, opening] : null,
    ([path]) => api<StaffCollection>(path),
  )
  const title = t(id ? 'collections.edit' : 'collections.add')

  // On a phone, the last notice would cover the form's buttons.
  useEffect(() => toast(null), [])

  if (!id || data) return <CollectionForm title={title} opened={data} onClose={onClose} />
  return (
    <Dialog title={title} onClose={onClose} {...COLLECTION_FORM_SIZE}>
      {error ? (
        <ListFailure title={t('collections.openFailed')} error={error} onRetry={mutate} />
      ) : (
        <Waiting />
      )}
    </Dialog>
  )
}

import type { StaffCollection } from '@vitrina/shared/catalog/staff-collections'
import { useState } from 'react'
import { fieldsOf, useSend } from '~/forms/use-send'
import type { Api } from '~/lib/api'
import { ApiError } from '~/lib/api-error'
import { useT } from '~/lib/use-t'
import { toast } from '~/ui/toast'
import { isSame } from '../product-form/product-draft'
import {
  changesOf,
  draftOf,
  mergeDrafts,
  type CollectionDraft,
  type PartProps,
} from './collection-draft'
import { COLLECTIONS_PATH } from './use-collections'

/** The collection as the form had it, and as someone else then saved it. */
export type Conflict = { before: CollectionDraft; after: CollectionDraft }

type CollectionFormState = PartProps & {
  saved: StaffCollection | undefined
  conflict: Conflict | undefined
  failure: unknown
  isDirty: boolean
  isSaving: boolean
  save: () => void
}

export function useCollectionForm(
  opened: StaffCollection | undefined,
  onSaved: () => void,
): CollectionFormState {
  const t = useT()
  const [saved, setSaved] = useState(opened)
  const before = draftOf(saved)
  const [draft, setDraft] = useState(before)
  const [conflict, setConflict] = useState<Conflict>()
  const edit: PartProps['edit'] = (change) => setDraft((now) => ({ ...now, ...change(now) }))

  /** Null when someone else saved first. */
  async function store(api: Api): Promise<StaffCollection | null> {
    const changes = changesOf(draft, before)
    if (!saved) return api(COLLECTIONS_PATH, { body: changes })
    const path = `${COLLECTIONS_PATH}/${saved.id}`
    try {
      return await api(path, { method: 'PATCH', body: { ...changes, version: saved.version } })
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== 'edited_meanwhile') throw error
      const latest = await api<StaffCollection>(path)
      const after = draftOf(latest)
      edit((mine) => mergeDrafts({ base: before, mine, theirs: after }))
      setSaved(latest)
      setConflict({ before, after })
      return null
    }
  }

  const { send, isBusy, failure } = useSend(async (api) => {
    if (!(await store(api))) return
    toast({ title: t('collections.saved') })
    onSaved()
  })

  return {
    ...{ draft, edit, saved, conflict, failure },
    problems: fieldsOf(failure),
    isDirty: !isSame(draft, before),
    isSaving: isBusy,
    save: () => void send(),
  }
}

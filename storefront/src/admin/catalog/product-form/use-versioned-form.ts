import { useEffect, useRef, useState, type RefObject } from 'react'
import { showProblem } from '~/admin/ui/show-problem'
import { fieldsOf, useSend } from '~/forms/use-send'
import type { Api } from '~/lib/api'
import { ApiError } from '~/lib/api-error'
import type { Sides } from './merge-drafts'
import { isSame, type Problems } from './product-draft'

/** How one kind of record is edited. A `POST` to `path` adds one, and a `PATCH` under it changes it. */
export type RecordKind<Saved, Draft> = {
  path: string
  draftOf: (saved: Saved | undefined) => Draft
  /** Only what the person changed. */
  changesOf: (draft: Draft, before: Draft) => object
  mergeDrafts: (sides: Sides<Draft>) => Draft
}

/** The record as the form had it, and as someone else then saved it. */
export type Conflict<Draft> = { before: Draft; after: Draft }

type VersionedForm<Saved, Draft> = {
  /** For the form, so that a problem or a conflict is brought into view. */
  element: RefObject<HTMLFormElement | null>
  draft: Draft
  edit: (change: (draft: Draft) => Partial<Draft>) => void
  problems: Problems
  saved: Saved | undefined
  conflict: Conflict<Draft> | undefined
  failure: unknown
  isDirty: boolean
  isSaving: boolean
  save: () => void
}

/** A form whose save keeps what someone else changed meanwhile, and shows it before trying again. */
export function useVersionedForm<Saved extends { id: string; version: string }, Draft>(
  { path: listPath, draftOf, changesOf, mergeDrafts }: RecordKind<Saved, Draft>,
  opened: Saved | undefined,
  onSaved: () => unknown,
): VersionedForm<Saved, Draft> {
  const element = useRef<HTMLFormElement>(null)
  const [saved, setSaved] = useState(opened)
  const before = draftOf(saved)
  const [draft, setDraft] = useState(before)
  const [conflict, setConflict] = useState<Conflict<Draft>>()

  /** Null when someone else saved first. */
  async function store(api: Api): Promise<Saved | null> {
    const changes = changesOf(draft, before)
    if (!saved) return api(listPath, { body: changes })
    const path = `${listPath}/${saved.id}`
    try {
      return await api(path, { method: 'PATCH', body: { ...changes, version: saved.version } })
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== 'edited_meanwhile') throw error
      const latest = await api<Saved>(path)
      const after = draftOf(latest)
      setDraft((mine) => mergeDrafts({ base: before, mine, theirs: after }))
      setSaved(latest)
      setConflict({ before, after })
      return null
    }
  }

  const { send, isBusy, failure } = useSend(async (api) => {
    if (await store(api)) await onSaved()
  })

  useEffect(() => {
    const find = (selector: string): HTMLElement | null | undefined =>
      element.current?.querySelector(selector)
    if (failure) showProblem(find('[aria-invalid]') ?? find('[data-failure]'))
    else if (conflict) find('[role=alert]')?.focus()
  }, [failure, conflict])

  return {
    ...{ element, draft, saved, conflict, failure },
    edit: (change) => setDraft((now) => ({ ...now, ...change(now) })),
    problems: fieldsOf(failure),
    isDirty: !isSame(draft, before),
    isSaving: isBusy,
    save: () => void send(),
  }
}

import type { Localized } from '@vitrina/shared/i18n/locales'
import { useEffect, useState } from 'react'

interface Drafts {
  drafts: Record<string, Localized | undefined>
  setDraft: (id: string, draft: Localized | undefined) => void
}

let kept: Drafts['drafts'] = {}

/** What was typed and not yet saved, by message. It outlives a search, and a visit to another screen. */
export function useDrafts(): Drafts {
  const [drafts, setDrafts] = useState(kept)
  const isUnsaved = Object.values(drafts).some(Boolean)

  useEffect(() => {
    kept = drafts
  }, [drafts])

  useEffect(() => {
    if (!isUnsaved) return
    const warn = (event: Event): void => event.preventDefault()
    addEventListener('beforeunload', warn)
    return () => removeEventListener('beforeunload', warn)
  }, [isUnsaved])

  return { drafts, setDraft: (id, draft) => setDrafts((all) => ({ ...all, [id]: draft })) }
}

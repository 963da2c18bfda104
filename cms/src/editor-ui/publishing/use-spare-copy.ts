import { useAuth, useDocumentInfo, useLocale } from '@payloadcms/ui'
import type { Data } from 'payload'
import { useEffect, useEffectEvent, useState } from 'react'
import { isAllIn } from './typed-values'

/** A browser may refuse storage, or have none left. Editing goes on without the copy. */
function withStorage<Result>(act: (storage: Storage) => Result): Result | null {
  try {
    return act(localStorage)
  } catch {
    return null
  }
}

interface SpareCopy {
  /** What an earlier visit left unsaved. */
  found: Data | null
  forget: () => void
}

/** Keeps what is unsaved in the browser, since nothing asks before Back or a phone closing a tab. */
export function useSpareCopy(unsaved: Data | null): SpareCopy {
  const { globalSlug, id = globalSlug, data: saved } = useDocumentInfo()
  // Fixed, because a change of language is known a moment before this form is replaced.
  const [key] = useState(['unsaved', useAuth().user?.id, id, useLocale().code].join(':'))
  const [found, setFound] = useState<Data | null>()

  const look = useEffectEvent(() => {
    const left = withStorage((storage): Data | null => JSON.parse(storage.getItem(key) ?? 'null'))
    // Its save may have arrived after the page was left.
    setFound(left && !isAllIn(saved, left) ? left : null)
  })
  useEffect(() => look(), [])

  const kept = found === undefined ? undefined : (unsaved ?? found)
  useEffect(() => {
    if (kept) withStorage((storage) => storage.setItem(key, JSON.stringify(kept)))
    else if (kept === null) withStorage((storage) => storage.removeItem(key))
  }, [kept, key])

  return { found: found ?? null, forget: () => setFound(null) }
}

import type { TranslationUnit } from '@vitrina/shared/translations/unit'
import { useState } from 'react'

type Typed = ({ texts: string[] } & Pick<TranslationUnit, 'sourceHash' | 'targetHash'>) | null

function recall(key: string): Typed {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null')
  } catch {
    return null
  }
}

/** Unsaved text, which outlives a change of filter, a reload and a new sign-in in the same tab. */
export function useTyped(name: string): [Typed, (typed: Typed) => void] {
  const key = `desk:${name}`
  const [typed, setTyped] = useState(() => recall(key))

  function keep(next: Typed): void {
    setTyped(next)
    try {
      if (next) sessionStorage.setItem(key, JSON.stringify(next))
      else sessionStorage.removeItem(key)
    } catch {
      // Without storage, the text still lasts as long as its row.
    }
  }
  return [typed, keep]
}

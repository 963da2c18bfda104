import { useState } from 'react'

type Typed = string[] | null

function recall(key: string): Typed {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null')
  } catch {
    return null
  }
}

/** Unsaved text, which outlives a change of filter, a reload and a new sign-in in the same tab. */
export function useTyped(name: string): [Typed, (texts: Typed) => void] {
  const key = `desk:${name}`
  const [typed, setTyped] = useState(() => recall(key))

  function keep(texts: Typed): void {
    setTyped(texts)
    try {
      if (texts) sessionStorage.setItem(key, JSON.stringify(texts))
      else sessionStorage.removeItem(key)
    } catch {
      // Without storage, the text still lasts as long as its row.
    }
  }
  return [typed, keep]
}

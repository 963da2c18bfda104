import { useSyncExternalStore } from 'react'

type LocalStore<T> = {
  get: () => T
  set: (value: T) => void
  subscribe: (listener: () => void) => () => void
  empty: T
}

type LocalStoreOptions<T> = {
  key: string
  empty: T
  /** Keeps what is usable of whatever was stored. */
  parse: (stored: unknown) => T
  /** In place of `empty`, when what was stored is no JSON or `parse` throws. */
  damaged?: T
}

/** A value that survives reloads and agrees across tabs. Without storage, it lives in memory. */
export function createLocalStore<T>({
  key,
  empty,
  parse,
  damaged = empty,
}: LocalStoreOptions<T>): LocalStore<T> {
  const listeners = new Set<() => void>()
  let lastText: string | null = null
  let value = empty

  function readText(): string | null {
    try {
      return localStorage.getItem(key)
    } catch {
      return lastText
    }
  }

  function decode(text: string | null): T {
    try {
      return text === null ? empty : parse(JSON.parse(text))
    } catch {
      return damaged
    }
  }

  function get(): T {
    const text = readText()
    if (text !== lastText) {
      lastText = text
      value = decode(text)
    }
    return value
  }

  function set(next: T): void {
    try {
      localStorage.setItem(key, JSON.stringify(next))
    } catch {
      // Storage is full or blocked: this tab goes on with the value in memory.
    }
    lastText = readText()
    value = next
    listeners.forEach((listener) => listener())
  }

  function subscribe(listener: () => void): () => void {
    listeners.add(listener)
    window.addEventListener('storage', listener)
    return () => {
      listeners.delete(listener)
      window.removeEventListener('storage', listener)
    }
  }

  return { get, set, subscribe, empty }
}

/** Empty on the server and while hydrating, so rendered pages hold nothing personal. */
export function useLocalStore<T>(store: LocalStore<T>): T {
  return useSyncExternalStore(store.subscribe, store.get, () => store.empty)
}
